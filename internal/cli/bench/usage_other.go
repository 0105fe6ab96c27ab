//go:build !unix

package bench

func processUsage() usage { return usage{} }
