//go:build !amd64

package main

func useAssembly() {}
