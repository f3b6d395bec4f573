//go:build site

package main

import _ "embed"

// There is no site.zip in this folder, so that build output stays out of the source. scripts/binaries.ts gives the
// compiler one through an overlay.
//
//go:embed site.zip
var embeddedZip string

func init() { siteZip = embeddedZip }
