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
	recoveryField
	stackField
	fileField
	lineField
	pcTableCountField
	unitField
	startLineField
	funcDataCountField // in its top byte
	fieldCount
)

// stackMapTable is the one table by position that the collector reads. The others serve only tracebacks, and
// preemption by signal, which WebAssembly lacks.
const stackMapTable = 1

// spareFuncData is that on inlining, arguments and live arguments.
var spareFuncData = []int{3, 5, 6}

// noFuncData is the offset of function data that is not there.
const noFuncData = ^uint32(0)

// standIns replace the names of the runtime's functions and of all others, but for reflect's, which are looked up.
// The second has the form that the runtime expects of a method when it reports a nil receiver.
const (
	runtimeStandIn = "runtime.stripped\x00"
	standIn        = "go.(*code).stripped\x00"
)

// words is memory, as words of four bytes.
type words []byte

func (w words) get(i int) uint32        { return binary.LittleEndian.Uint32(w[4*i:]) }
func (w words) set(i int, value uint32) { binary.LittleEndian.PutUint32(w[4*i:], value) }

// blankTracebacks drops file names, line numbers and the like, and moves nothing that has an address of its own.
// For each function that was renumbered, it is given the old positions.
func blankTracebacks(memory []byte, renumbered map[int64][]int64) error {
	data, err := findModuleData(memory)
	if err != nil {
		return err
	}
	starts, funcData := words(memory[data.Starts.Address:]), pool{}
	oldNames, names := data.Names.in(memory), []byte("\x00"+standIn+runtimeStandIn)
	oldTables, tables := data.PCTables.in(memory), &pcTables{[]byte{0}, map[string]uint32{}}
	for i := range int(data.Starts.Length) - 1 { // The last entry only marks the end.
		record := words(memory[data.Records.Address+uint64(starts.get(2*i+1)):])
		if record.get(entryField) != starts.get(2*i) {
			return errors.New("the function table is not as expected")
		}
		name, _, _ := bytes.Cut(oldNames[record.get(nameField):], []byte{0})
		if record.set(nameField, 1); bytes.HasPrefix(name, []byte("runtime.")) {
			record.set(nameField, uint32(1+len(standIn)))
		} else if bytes.HasPrefix(name, []byte("reflect.")) {
			record.set(nameField, uint32(len(names)))
			names = append(append(names, name...), 0)
		}
		if err := rewriteRecord(record, renumbered[int64(i)], oldTables, tables); err != nil {
			return err
		}
		funcData.sift(record[4*(fieldCount+record.get(pcTableCountField)):], int(record.get(funcDataCountField)>>24))
	}
	clear(oldNames[copy(oldNames, names):])
	clear(oldTables[copy(oldTables, tables.bytes):])
	clear(data.Files.in(memory))
	clear(memory[data.Units.Address:][:4*data.Units.Length])
	funcData.blank(memory[data.FuncData:data.End])
	coarsenBuckets(memory[data.Buckets:], int(data.Starts.Length)-1)
	return nil
}

func rewriteRecord(record words, old []int64, oldTables []byte, tables *pcTables) error {
	frames, count := readPCTable(oldTables, record.get(stackField)), int(record.get(pcTableCountField))
	var stackMaps pcTable
	if count > stackMapTable {
		stackMaps = readPCTable(oldTables, record.get(fieldCount+stackMapTable))
	}
	if old != nil {
		// The runtime looks for a frame's size at the return address, and for its stack map one position earlier.
		frames, stackMaps = frames.at(old, 0), stackMaps.at(old[1:], -1)
		recovery := slices.Index(old, int64(record.get(recoveryField)))
		if recovery < 0 {
			return errors.New("a function recovers at a position that was not kept")
		}
		record.set(recoveryField, uint32(recovery))
	}
	for _, field := range [...]int{fileField, lineField, unitField, startLineField} {
		record.set(field, 0)
	}
	record.set(stackField, tables.add(frames))
	if clear(record[4*fieldCount:][:4*count]); count > stackMapTable {
		record.set(fieldCount+stackMapTable, tables.add(stackMaps))
	}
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

// sift drops a function's spare data, and notes the rest as needed.
func (p pool) sift(offsets words, count int) {
	for i := range count {
		isSpare := slices.Contains(spareFuncData, i)
		if p[offsets.get(i)] = p[offsets.get(i)] || !isSpare; isSpare {
			offsets.set(i, noFuncData)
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
