package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// tableMagic starts the runtime's pcHeader.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// moduleData is the start of runtime.moduledata.
type moduleData struct {
	Header                                         uint64
	Names, Units, Files, PCTables, Records, Starts slice
	Buckets                                        uint64
	_                                              [20]uint64
	FuncData, End                                  uint64
}

type slice struct{ Address, Length, _ uint64 }

func (s slice) in(memory []byte) []byte { return memory[s.Address:][:s.Length] }

// The fields of runtime._func, in words of four bytes. Its offsets into the pc tables follow it, and then
// those into the function data.
const (
	entryField = iota
	nameField
	_
	_
	stackField
	fileField
	lineField
	pcTableCountField
	unitField
	startLineField
	funcDataCountField // in its top byte
	fieldCount
)

// These tables serve only tracebacks, and preemption by signal, which WebAssembly lacks. The rest serve
// the collector, stack growth, defer and the messages of panics.
var (
	sparePCTables = []int{0, 2, 3} // unsafe points, inlining, live arguments
	spareFuncData = []int{3, 5, 6} // inlining, arguments, live arguments
)

// noFuncData is the offset of function data that is not there. That of a pc table is 0.
const noFuncData = ^uint32(0)

// standIn replaces the name of every function that the runtime does not look up by name. It has the form
// that the runtime expects of a method when it reports a nil receiver.
const standIn = "go.(*code).stripped\x00"

// words is memory, as words of four bytes.
type words []byte

func (w words) get(i int) uint32        { return binary.LittleEndian.Uint32(w[4*i:]) }
func (w words) set(i int, value uint32) { binary.LittleEndian.PutUint32(w[4*i:], value) }

// blankTracebacks zeroes file names, line numbers and the like where they lie, so that no address changes.
func blankTracebacks(memory []byte) error {
	data, err := findModuleData(memory)
	if err != nil {
		return err
	}
	starts, pcTables, funcData := words(memory[data.Starts.Address:]), pool{}, pool{}
	oldNames, names := data.Names.in(memory), []byte("\x00"+standIn)
	for i := range int(data.Starts.Length) - 1 { // The last entry only marks the end.
		record := words(memory[data.Records.Address+uint64(starts.get(2*i+1)):])
		if record.get(entryField) != starts.get(2*i) {
			return errors.New("the function table is not as expected")
		}
		name, _, _ := bytes.Cut(oldNames[record.get(nameField):], []byte{0})
		if record.set(nameField, 1); bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.")) {
			record.set(nameField, uint32(len(names)))
			names = append(append(names, name...), 0)
		}
		blankRecord(record, pcTables, funcData)
	}
	clear(oldNames[copy(oldNames, names):])
	clear(data.Files.in(memory))
	clear(memory[data.Units.Address:][:4*data.Units.Length])
	pcTables.blank(data.PCTables.in(memory))
	funcData.blank(memory[data.FuncData:data.End])
	coarsenBuckets(memory[data.Buckets:], int(data.Starts.Length)-1)
	return nil
}

// coarsenBuckets rounds down the index from which the runtime searches forward for an address's function.
func coarsenBuckets(buckets words, functions int) {
	const bucketsPerFunction, wordsPerBucket, longestSearch = 16, 5, 16
	for bucket := range bucketsPerFunction * (functions - 1) {
		index := buckets.get(wordsPerBucket * bucket)
		buckets.set(wordsPerBucket*bucket, index-index%longestSearch)
	}
}

func blankRecord(record words, pcTables, funcData pool) {
	pcTables.keep(record.get(stackField))
	pcTables.drop(record, fileField, 0)
	pcTables.drop(record, lineField, 0)
	record.set(unitField, 0)
	record.set(startLineField, 0)
	pcTableCount := int(record.get(pcTableCountField))
	pcTables.sift(record[4*fieldCount:], pcTableCount, sparePCTables, 0)
	funcData.sift(record[4*(fieldCount+pcTableCount):], int(record.get(funcDataCountField)>>24), spareFuncData, noFuncData)
}

// findModuleData knows it by its first field, which points at the table's header.
func findModuleData(memory []byte) (data moduleData, err error) {
	for at := 0; at+8 <= len(memory); at += 8 {
		address := binary.LittleEndian.Uint64(memory[at:])
		if address >= uint64(len(memory)) || !bytes.HasPrefix(memory[address:], []byte(tableMagic)) {
			continue
		}
		_, err = binary.Decode(memory[at:], binary.LittleEndian, &data)
		inOrder := slices.IsSorted([]uint64{
			data.Header, data.Names.Address, data.Units.Address, data.Files.Address, data.PCTables.Address,
			data.Records.Address, data.FuncData, data.End, uint64(len(memory)),
		})
		if err == nil && inOrder {
			return data, nil
		}
	}
	return data, errors.New("the module has no function table")
}

// pool says, for the offset of each table in a stretch of memory, whether it is still needed.
// Functions share equal tables, so one is needed if any use of it is.
type pool map[uint32]bool

func (p pool) keep(offset uint32) { p[offset] = true }

func (p pool) drop(offsets words, i int, none uint32) {
	if _, known := p[offsets.get(i)]; !known {
		p[offsets.get(i)] = false
	}
	offsets.set(i, none)
}

func (p pool) sift(offsets words, count int, spare []int, none uint32) {
	for i := range count {
		if slices.Contains(spare, i) {
			p.drop(offsets, i, none)
		} else {
			p.keep(offsets.get(i))
		}
	}
}

// blank zeroes each table that is not needed, up to the start of the next. The last has no known end, and stays.
func (p pool) blank(tables []byte) {
	delete(p, noFuncData)
	offsets := slices.Sorted(maps.Keys(p))
	for i, end := range offsets[1:] {
		if !p[offsets[i]] {
			clear(tables[offsets[i]:end])
		}
	}
}
