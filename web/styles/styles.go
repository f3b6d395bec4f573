// Package styles gives the command the page's colours, so that its pictures match.
package styles

import (
	_ "embed"
	"fmt"
	"regexp"

	"github.com/steplab/steplab/internal/figure/view"
)

//go:embed tokens.css
var tokens string

// Palettes returns the inks of the light theme and the dark one.
func Palettes() (light, dark *view.Palette) {
	light, dark = new(view.Palette), new(view.Palette)
	for ink, name := range view.Inks {
		// An ink is a pair of colours, or has the name of the token that is.
		pair := regexp.MustCompile(`--(?:ink-)?` + name + `: light-dark\((.+), (.+)\);`).FindStringSubmatch(tokens)
		light[ink], dark[ink] = channels(pair[1]), channels(pair[2])
	}
	return light, dark
}

func channels(colour string) [4]float32 {
	var red, green, blue uint8
	opacity := float32(1)
	_, err := fmt.Sscanf(colour, "#%02x%02x%02x", &red, &green, &blue)
	if err != nil {
		_, err = fmt.Sscanf(colour, "rgb(%d %d %d / %g)", &red, &green, &blue, &opacity)
	}
	if err != nil {
		panic("tokens.css: cannot read " + colour)
	}
	return [4]float32{float32(red) / 255, float32(green) / 255, float32(blue) / 255, opacity}
}
