package format

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// chain is one swap chain of one process, while its rows are read.
type chain struct {
	capture.Series
	pid, address string
	total        time.Duration
	clock        capture.Clock
	generator    generator
}

func (ch *chain) addFrame(frame time.Duration) error {
	ch.Frames = append(ch.Frames, frame)
	return capture.AddFrame(&ch.total, frame)
}

// chains finds a row's chain.
type chains struct {
	inOrder    []*chain
	byIdentity map[[3]string]*chain
	bySpelling map[[3]string]*chain
	clock      capture.Clock // each chain starts with a copy
}

// find returns nil once there are too many chains.
func (all *chains) find(process, pid, address string) *chain {
	process, pid, address = scan.Clip(process), scan.Clip(pid), scan.Clip(address)
	key := [3]string{process, pid, address}
	ch := all.bySpelling[key]
	if ch != nil {
		return ch
	}
	if len(all.bySpelling) == capture.MaxStreams {
		return nil
	}
	// A spreadsheet may respell some rows: 12 as 12.0, or 0x0A as 0xa.
	pid, address = strings.Trim(pid, "\x00"), strings.Trim(address, "\x00")
	ch = &chain{pid: scan.Clean(pid, 12), address: scan.Clean(address, 20), clock: all.clock}
	ch.Process = capture.ProcessName(process)
	n, err := scan.ParseNumber(pid)
	id, fits := n.In(scan.Nanoseconds)
	if err == nil && fits {
		ch.pid = strconv.FormatInt(int64(id), 10)
	}
	hex, isHex := strings.CutPrefix(strings.ToLower(ch.address), "0x")
	place, err := strconv.ParseUint(hex, 16, 64)
	if isHex && err == nil {
		ch.address = "0x" + strings.ToUpper(strconv.FormatUint(place, 16))
	}
	identity := [3]string{strings.ReplaceAll(strings.ToLower(ch.Process), "\u00a0", " "), ch.pid, ch.address}
	known := all.byIdentity[identity]
	if known != nil {
		ch = known
	} else {
		all.byIdentity[identity], all.inOrder = ch, append(all.inOrder, ch)
	}
	all.bySpelling[[3]string{strings.Clone(key[0]), strings.Clone(key[1]), strings.Clone(key[2])}] = ch
	return ch
}

// named returns the chains that have frames, each named with no more than it
// takes to tell it from the others.
func (all *chains) named() []*chain {
	live := slices.DeleteFunc(all.inOrder, func(ch *chain) bool { return len(ch.Frames)+len(ch.Values) == 0 })
	ofProcess, ofPID := map[string]int{}, map[[2]string]int{}
	for _, ch := range live {
		process := strings.ToLower(ch.Process)
		ofProcess[process]++
		ofPID[[2]string{process, ch.pid}]++
	}
	for _, ch := range live {
		process, name := strings.ToLower(ch.Process), ch.Process
		siblings := ofPID[[2]string{process, ch.pid}]
		if siblings < ofProcess[process] {
			name += " pid " + ch.pid
		}
		if siblings > 1 {
			name += " " + ch.address
		}
		ch.Name = name
	}
	return live
}
