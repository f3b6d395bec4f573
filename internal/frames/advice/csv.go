package advice

import (
	"bufio"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

const csvHeader = "stream,lane,loop,frame,ms,steps,alpha,dropped_ms,real_ms,simulated_ms,waiting_ms,drawn_ms\n"

// WriteCSV runs the lanes one after another, and writes a row for each frame as
// it ends, so its memory does not grow. stream names the capture's stream, if
// there is one. watch sees each frame too. The first failed write ends the run.
func WriteCSV(to io.Writer, s setting.Settings, limit lab.Limit, stream string, watch func(int, *lane.Frame)) error {
	// A bufio.Writer keeps its first error, and Flush returns it.
	out := bufio.NewWriterSize(to, 64<<10)
	_, _ = out.WriteString(csvHeader)
	failed := out.Flush() // A slow scene would take a while to fill the buffer.
	limit = limit.While(func(*lab.Lab) bool { return failed == nil })
	for i := range s.Lanes {
		alone, err := s.WithLanes(i)
		if err != nil {
			return err
		}
		head := textCell(stream) + "," + lab.Letter(i) + "," + s.Lanes[i].Loop.ID + ","
		lab.Run(alone, limit, func(_ int, f *lane.Frame) {
			_, failed = out.Write(appendRow(append(out.AvailableBuffer(), head...), f))
			watch(i, f)
		})
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

func appendRow(b []byte, f *lane.Frame) []byte {
	b = appendMs(append(strconv.AppendInt(b, f.Number+1, 10), ','), f.Elapsed)
	b = strconv.AppendInt(append(b, ','), int64(f.Steps), 10)
	b = strconv.AppendFloat(append(b, ','), f.Alpha, 'f', -1, 64)
	for _, d := range [...]time.Duration{f.Dropped, f.Ledger.Real, f.Ledger.Simulated, f.Ledger.Waiting, f.Drawn} {
		b = appendMs(append(b, ','), d)
	}
	return append(b, '\n')
}

func appendMs(b []byte, d time.Duration) []byte {
	return strconv.AppendFloat(b, words.Ms(d), 'f', -1, 64)
}

// textCell quotes text, and puts an apostrophe before any that a spreadsheet
// would run as a formula. The quotes also hold it together where the
// spreadsheet splits at semicolons, provided that it comes first in its row.
func textCell(text string) string {
	if text == "" {
		return ""
	}
	if strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r\n") == 0 {
		text = "'" + text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}
