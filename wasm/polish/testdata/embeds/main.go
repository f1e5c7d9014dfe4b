// Command embeds prints its own source.
package main

import (
	"embed"
	"os"
)

//go:embed main.go
var files embed.FS

func main() {
	source, _ := files.ReadFile("main.go")
	os.Stdout.Write(source)
}
