//go:build !amd64

package training

var activate, nudge = plainActivate, plainNudge
