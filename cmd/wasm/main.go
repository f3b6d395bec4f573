//go:build js

// Wasm is the full program: the lab, painted by Ebitengine.
package main

import (
	"syscall/js"

	"github.com/steplab/steplab/cmd/wasm/bridge"
	"github.com/steplab/steplab/internal/figure/view/webgl"
)

func main() {
	painter, err := webgl.New(&bridge.Page.View)
	if err == nil {
		err = webgl.Run(painter)
	}
	// The lab lives on, and the page paints its shapes with Canvas2D instead.
	js.Global().Get("console").Call("warn", "Ebitengine stopped: "+err.Error())
	js.Global().Call("dispatchEvent", js.Global().Get("Event").New("ebitenginestopped"))
	select {}
}
