//go:build js

package wasm

import (
	"syscall/js"
	"time"

	"game2048/ui/host"
	"game2048/wasm/bridge"
)

// A speaker makes the sounds and vibrations of host.Host.
type speaker struct {
	audio js.Value // the AudioContext, from the first sound on
	rest  *alarm
}

// Sound implements host.Host.
func (s *speaker) Sound(tones []host.Tone) {
	const attack, silence, restAfter = 0.006, 0.0001, 5 * time.Second
	if !s.audio.Truthy() {
		if !window.Get("AudioContext").Truthy() {
			return
		}
		s.audio = window.Get("AudioContext").New()
		// A running context costs battery even in silence.
		s.rest = newAlarm(func() { ignore(s.audio.Call("suspend")) })
	}
	ignore(s.audio.Call("resume"))
	s.rest.set(time.Now().Add(restAfter))
	for _, tone := range tones {
		start := s.audio.Get("currentTime").Float() + tone.Delay.Seconds()
		end := start + tone.Length.Seconds()
		note, envelope := s.audio.Call("createOscillator"), s.audio.Call("createGain")
		note.Set("type", "triangle")
		note.Get("frequency").Set("value", tone.Hertz)
		gain := envelope.Get("gain")
		gain.Call("setValueAtTime", 0, start)
		gain.Call("linearRampToValueAtTime", tone.Volume, start+attack)
		gain.Call("exponentialRampToValueAtTime", silence, end)
		note.Call("connect", envelope).Call("connect", s.audio.Get("destination"))
		note.Call("start", start)
		note.Call("stop", end)
	}
}

// Vibrate implements host.Host.
func (*speaker) Vibrate(length time.Duration) {
	if navigator.Get("vibrate").Truthy() {
		navigator.Call("vibrate", length.Milliseconds())
	}
}

// ignore drops the result of a promise whose failure changes nothing.
func ignore(promise js.Value) { bridge.Settle(promise, func(js.Value, bool) {}) }
