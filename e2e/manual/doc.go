// Package manual runs the code samples of the README and the manual, as a reader would, against what is built.
//
// A page's blocks run in order, in one empty folder. What a block does follows from its first line:
//
//	json name.json   with a second word, it is saved under that name
//	console          each "$ " line runs in a shell and must print what follows it, where … stands for any text
//	sh               each line that runs inkling must succeed; the others install or build, and e2e/install tests that
//	js               all together are one module, which runs last
//	go               a whole program
//
// In js and go, a line that prints and ends in a comment must print that comment.
package manual
