package format

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func repeat(start, text string) io.Reader {
	return io.MultiReader(strings.NewReader(start), &endless{text: strings.Repeat(text, 4096)})
}

func TestSizeLimit(t *testing.T) {
	if err := scan.CheckSize(scan.MaxBytes); err != nil {
		t.Error(err)
	}
	wantError(t, scan.CheckSize(scan.MaxBytes+1), "512 MB")
	_, err := Read(repeat("ms,note\n", "16,"+strings.Repeat("x", 2000)+"\n"), capture.Choices{})
	wantError(t, err, "512 MB")
}

func TestSizeLimitCountsUnpackedBytes(t *testing.T) {
	// Gzip files can be joined, so a small one that is repeated unpacks to any size.
	rows := gzipped(strings.Repeat("16,"+strings.Repeat("x", 20_000)+"\n", 200))
	_, err := Read(strings.NewReader(gzipped("ms,note\n")+strings.Repeat(rows, 140)), capture.Choices{})
	wantError(t, err, "512 MB")
}

func TestDamagedGzipIsRefused(t *testing.T) {
	file := gzipped("16\n17\n")
	for _, damaged := range []string{file[:len(file)-9], file[:len(file)-8] + "12345678"} {
		_, err := Read(strings.NewReader(damaged), capture.Choices{})
		wantError(t, err, "cut off or damaged")
	}
}

func TestFrameLimit(t *testing.T) {
	c, err := Read(io.LimitReader(repeat("", "1\n"), 2*capture.MaxFrames), capture.Choices{})
	if err != nil || len(c.Streams[0].Frames) != capture.MaxFrames {
		t.Errorf("a list at the limit: %v", err)
	}
	for _, r := range []io.Reader{
		io.LimitReader(repeat("", "1\n"), 2*capture.MaxFrames+1),
		repeat("MsBetweenPresents,Application\n", "1,g\n"),
		repeat("frametime,fps\n", "1\n"),
		repeat(`{"Runs":[{"CaptureData":{"MsBetweenPresents":[`, "1,"),
	} {
		_, err := Read(r, capture.Choices{})
		wantError(t, err, "5 million frames")
	}
}

func TestHostileShapesAreRefusedInBoundedMemory(t *testing.T) {
	var names strings.Builder
	for i := range capture.MaxStreams + 1 {
		fmt.Fprintf(&names, "game%d.exe,16\n", i)
	}
	for part, r := range map[string]io.Reader{
		"line 1: the line is longer":   repeat("", "1"),
		"line 2: the line is longer":   repeat(v1Header, ","),
		"line 2: a quote opens":        repeat(v1Header+`"`, "g\n"),
		"the limit of 5,000 lines":     repeat("", "text\n"),
		"line 20002: the file has":     strings.NewReader("Application,MsBetweenPresents\n" + names.String()),
		"20,000 swap chains or runs":   repeat(`{"Runs":[`, "{},"),
		"the JSON is nested more than": repeat("", `{"a":`),
		"the JSON is cut off":          io.LimitReader(repeat(`{"`, "k"), 1<<20),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(r, capture.Choices{})
		runtime.ReadMemStats(&after)
		wantError(t, err, part)
		if used := after.TotalAlloc - before.TotalAlloc; used > 4*scan.MaxLineBytes {
			t.Errorf("%s: allocated %d MB", part, used>>20)
		}
	}
}

// A file is streamed if memory stays flat while it is read, apart from its frames.
func TestAFileIsNotHeldInMemory(t *testing.T) {
	const size = 40 << 20
	padding := strings.Repeat("x", 1000)
	for name, r := range map[string]io.Reader{
		"table": repeat("ms,note\n", "16,"+padding+"\n"),
		"trace": repeat("[", `{"name":"Paint","args":{"url":"`+padding+`"}},`),
	} {
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		atEnd := readFunc(func([]byte) (int, error) {
			runtime.GC()
			runtime.ReadMemStats(&after)
			return 0, io.EOF
		})
		_, _ = Read(io.MultiReader(io.LimitReader(r, size), atEnd), capture.Choices{})
		if after.HeapAlloc == 0 || after.HeapAlloc > before.HeapAlloc+size/10 {
			t.Errorf("%s: the heap went from %d to %d bytes", name, before.HeapAlloc, after.HeapAlloc)
		}
	}
}

type readFunc func([]byte) (int, error)

func (f readFunc) Read(p []byte) (int, error) { return f(p) }

func TestReadErrorsComeBackWrapped(t *testing.T) {
	for _, file := range []string{"", "16\n17\n", samples[0].file, session2[:99], session2, resaves["UTF-16 LE"]("16\n"), gzipped(session2)[:40], presentMonFile(1000)} {
		c, err := Read(io.MultiReader(strings.NewReader(file), iotest.ErrReader(context.Canceled)), capture.Choices{})
		if c != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%.40q: got %v, want the reader's error", file, err)
		}
	}
}

// presentMonFile has the columns and number widths of PresentMon 2.3.1, and two interleaved processes.
func presentMonFile(rows int) string {
	var file strings.Builder
	file.Grow(1000 + rows*280)
	file.WriteString("Application,ProcessID,SwapChainAddress,PresentRuntime,SyncInterval,PresentFlags,AllowsTearing,PresentMode,FrameType," +
		"TimeInQPC,MsBetweenSimulationStart,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsRenderPresentLatency," +
		"MsUntilDisplayed,MsPCLatency,CPUStartQPC,MsBetweenAppStart,MsCPUBusy,MsCPUWait,MsGPULatency,MsGPUTime,MsGPUBusy," +
		"MsGPUWait,MsVideoBusy,MsAnimationError,AnimationTime,MsFlipDelay,MsAllInputToPhotonLatency,MsClickToPhotonLatency,MsInstrumentedLatency\n")
	random := rand.New(rand.NewPCG(1, 2))
	for i := range rows {
		stream := "game.exe,4242,0x1F0A0B0C0D0"
		if i%3 == 0 {
			stream = "dwm.exe,1200,0x2E0A0B0C0D0"
		}
		fmt.Fprintf(&file, "%s,DXGI,1,0,0,Composed: Flip,Application,%d,NA,%d.%04d0000000000,"+
			"16.66670000000000,0.40000000000000,0.30000000000000,14.0000,NA,1000000000000,16.6667,16.2667,0.4000,1.0000,10.0000,9.0000,1.0000,0.0000,NA,1000.0000,NA,NA,NA,NA\n",
			stream, 1e12+int64(i)*160_000, 12+random.IntN(9), random.IntN(10_000))
	}
	return file.String()
}
