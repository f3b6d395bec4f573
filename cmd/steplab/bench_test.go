package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// presentMonRows has the columns and number widths of PresentMon 2.3.1. Every row
// is the game's, which leaves the most to replay.
func presentMonRows(rows int64) string {
	var file strings.Builder
	file.WriteString("Application,ProcessID,SwapChainAddress,PresentRuntime,SyncInterval,PresentFlags,AllowsTearing,PresentMode,FrameType," +
		"TimeInQPC,MsBetweenSimulationStart,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsRenderPresentLatency," +
		"MsUntilDisplayed,MsPCLatency,CPUStartQPC,MsBetweenAppStart,MsCPUBusy,MsCPUWait,MsGPULatency,MsGPUTime,MsGPUBusy," +
		"MsGPUWait,MsVideoBusy,MsAnimationError,AnimationTime,MsFlipDelay,MsAllInputToPhotonLatency,MsClickToPhotonLatency,MsInstrumentedLatency\n")
	random := rand.New(rand.NewPCG(1, 2))
	for i := range rows {
		ms := 12 + 9*random.Float64()
		if random.IntN(500) == 0 {
			ms += 150
		}
		fmt.Fprintf(&file, "game.exe,4242,0x1F0A0B0C0D0,DXGI,1,0,0,Composed: Flip,Application,%d,NA,%.4f0000000000,"+
			"16.66670000000000,0.40000000000000,0.30000000000000,14.0000,NA,1000000000000,16.6667,16.2667,0.4000,1.0000,10.0000,9.0000,1.0000,0.0000,NA,1000.0000,NA,NA,NA,NA\n",
			1e12+i*160_000, ms)
	}
	return file.String()
}

// BenchmarkCapture reads a PresentMon file and compares every loop on it. The
// two sizes show whether the time is linear.
func BenchmarkCapture(b *testing.B) {
	for _, rows := range []int64{250_000, 1_000_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			path := writeFile(b, b.TempDir(), "capture.csv", presentMonRows(rows))
			for b.Loop() {
				if status := execute([]string{"run", "--scene", "none", "--frames", path}, console{out: io.Discard, err: os.Stderr}); status != 0 {
					b.Fatal("exit status", status)
				}
			}
		})
	}
}
