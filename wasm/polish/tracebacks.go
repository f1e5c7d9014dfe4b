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

// after is what is left once some bytes are used.
func (s slice) after(used int) slice {
	return slice{Address: s.Address + uint64(used), Length: s.Length - uint64(used)}
}

// The fields of runtime._func, in words of four bytes. Its offsets into the pc tables follow it, and then
// those into the function data.
const (
	entryField = iota
	nameField
	argumentsField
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

// keptFuncData is that on pointers among arguments and locals, on stack objects, and on deferred calls.
var keptFuncData = []int{0, 1, 2, 4}

// Every record is rewritten with room for the same tables.
const (
	pcTableCount  = stackMapTable + 1
	funcDataCount = 5
	funcDataField = fieldCount + pcTableCount
	recordWords   = funcDataField + funcDataCount
)

type record [recordWords]uint32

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

func (w words) get(i int) uint32 { return binary.LittleEndian.Uint32(w[4*i:]) }

// blankTracebacks drops file names, line numbers and the like, and moves nothing that has an address of its own.
// For each function that was renumbered, it is given the old positions. It returns the function that puts
// the records of the functions back into memory.
func (d moduleData) blankTracebacks(memory []byte, renumbered map[int64][]int64) (unpack []byte, err error) {
	records := make([]record, d.Starts.Length-1) // The last entry only marks the end.
	starts, funcData := words(memory[d.Starts.Address:]), pool{}
	oldNames, names := d.Names.in(memory), []byte("\x00"+standIn+runtimeStandIn)
	for i := range records {
		r := &records[i]
		*r = readRecord(words(memory[d.Records.Address+uint64(starts.get(2*i+1)):]), funcData)
		if r[entryField] != starts.get(2*i) || r[entryField] != uint32(firstNumber+i) {
			return nil, errors.New("the function table is not as expected")
		}
		name, _, _ := bytes.Cut(oldNames[r[nameField]:], []byte{0})
		if r[nameField] = 1; bytes.HasPrefix(name, []byte("runtime.")) {
			r[nameField] = uint32(1 + len(standIn))
		} else if bytes.HasPrefix(name, []byte("reflect.")) {
			r[nameField] = uint32(len(names))
			names = append(append(names, name...), 0)
		}
	}
	oldTables := d.PCTables.in(memory)
	tables, err := rewritePCTables(records, renumbered, oldTables)
	if err != nil {
		return nil, err
	}
	clear(oldNames[copy(oldNames, names):])
	clear(oldTables[copy(oldTables, tables):])
	clear(d.Files.in(memory))
	clear(memory[d.Units.Address:][:4*d.Units.Length])
	if err := funcData.rewrite(records, memory[d.FuncData:d.Buckets]); err != nil {
		return nil, err
	}
	columns, err := d.takeColumns(records, memory)
	if err != nil {
		return nil, err
	}
	return packColumns(columns, memory, d.PCTables.after(len(tables)))
}

// readRecord leaves out what only tracebacks read. It notes where each table of function data starts.
func readRecord(old words, funcData pool) (r record) {
	for _, field := range [...]int{entryField, nameField, argumentsField, recoveryField, stackField} {
		r[field] = old.get(field)
	}
	tables, counted := int(old.get(pcTableCountField)), old.get(funcDataCountField)
	r[pcTableCountField], r[funcDataCountField] = pcTableCount, funcDataCount<<24|counted&(1<<24-1)
	if tables > stackMapTable {
		r[fieldCount+stackMapTable] = old.get(fieldCount + stackMapTable)
	}
	for i := range funcDataCount {
		r[funcDataField+i] = noFuncData
	}
	for i := range int(counted >> 24) {
		offset := old.get(fieldCount + tables + i)
		if funcData[offset] = nil; slices.Contains(keptFuncData, i) {
			r[funcDataField+i] = offset
		}
	}
	return r
}

// rewritePCTables puts all the tables of frame sizes first, and then those of stack maps.
func rewritePCTables(records []record, renumbered map[int64][]int64, oldTables []byte) ([]byte, error) {
	tables := &pcTables{[]byte{0}, map[string]uint32{}}
	// The runtime looks for a frame's size at the return address, and for its stack map one position earlier.
	for earlier, field := range [...]int{stackField, fieldCount + stackMapTable} {
		for i := range records {
			table := readPCTable(oldTables, records[i][field])
			if old := renumbered[int64(i)]; old != nil {
				table = table.at(old[earlier:], -int64(earlier))
			}
			records[i][field] = tables.add(table)
		}
	}
	for i, old := range renumbered {
		recovery := slices.Index(old, int64(records[i][recoveryField]))
		if old != nil && recovery < 0 {
			return nil, errors.New("a function recovers at a position that was not kept")
		} else if old != nil {
			records[i][recoveryField] = uint32(recovery)
		}
	}
	return tables.bytes, nil
}

// takeColumns clears the three tables that have a row for each function: their records, the offsets of those,
// and the buckets by which the runtime finds an address's function. It returns what must be written there.
func (d moduleData) takeColumns(records []record, memory []byte) (columns []column, err error) {
	const startSize, recordSize, bucketSize, bucketsPerFunction = 8, 4 * recordWords, 20, 16
	count, first := len(records), d.Starts.Address+startSize*d.Starts.Length
	end := d.Records.Address + d.Records.Length
	if first+uint64(recordSize*count) > end {
		return nil, errors.New("there is no room for the records of the functions")
	}
	add := func(rows int, stride int64, value func(row int) uint32, addresses ...uint64) {
		values := make([]uint32, rows)
		for row := range values {
			values[row] = value(row)
		}
		columns = append(columns, column{values, addresses, stride})
	}
	clear(memory[first:end])
	for field := range recordWords {
		add(count, recordSize, func(row int) uint32 { return records[row][field] }, first+uint64(4*field))
	}
	clear(memory[d.Starts.Address:][:startSize*count])
	add(count, startSize, func(row int) uint32 { return records[row][entryField] }, d.Starts.Address)
	add(count, startSize, func(row int) uint32 { return uint32(first-d.Records.Address) + uint32(recordSize*row) }, d.Starts.Address+4)
	// The last function has only the buckets that it needs, and keeps them.
	var buckets []uint64
	for i := range uint64(bucketsPerFunction) {
		buckets = append(buckets, d.Buckets+bucketSize*i)
	}
	clear(memory[d.Buckets:][:bucketSize*bucketsPerFunction*(count-1)])
	add(count-1, bucketSize*bucketsPerFunction, func(row int) uint32 { return uint32(row) }, buckets...)
	return columns, nil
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
			data.Records.Address, data.FuncData, data.Buckets, data.End, uint64(len(memory)),
		})
		if err == nil && inOrder {
			return data, nil
		}
	}
	return data, errors.New("the module has no function table")
}

// pool holds the tables of function data by their offsets. Functions share equal tables.
type pool map[uint32][]byte

// rewrite keeps the tables that the records name, kind by kind, in the order of their first use.
func (p pool) rewrite(records []record, memory []byte) error {
	delete(p, noFuncData)
	end := uint32(len(memory))
	for _, offset := range slices.Backward(slices.Sorted(maps.Keys(p))) {
		p[offset], end = memory[offset:end], offset
	}
	var kept []byte
	for _, kind := range keptFuncData {
		moved := map[uint32]uint32{noFuncData: noFuncData}
		for i := range records {
			offset := &records[i][funcDataField+kind]
			if _, isMoved := moved[*offset]; !isMoved {
				moved[*offset] = uint32(len(kept))
				kept = append(kept, p[*offset]...)
			}
			*offset = moved[*offset]
		}
	}
	if len(kept) > len(memory) {
		return errors.New("there is no room for the data of the functions")
	}
	clear(memory[copy(memory, kept):])
	return nil
}
