//go:build js

package wasm

import (
	"errors"
	"strings"
	"syscall/js"
)

// localStorage implements save.Storage.
type localStorage struct{}

var (
	reflect       = window.Get("Reflect")
	object        = window.Get("Object")
	storageObject js.Value // once it has been reached

	errNoStorage = errors.New("localStorage is turned off")
)

// withStorage runs f unless storage is blocked. Reading the property can throw,
// and only an exception inside a call can be recovered, hence Reflect.
func withStorage(f func(storage js.Value)) error {
	if !storageObject.Truthy() {
		if try(func() { storageObject = reflect.Call("get", window, "localStorage") }) != nil || !storageObject.Truthy() {
			return errNoStorage
		}
	}
	return try(func() { f(storageObject) })
}

func (localStorage) Keys() (keys []string) {
	// One string crosses into Go much faster than thousands.
	_ = withStorage(func(s js.Value) { keys = strings.Split(object.Call("keys", s).Call("join", "\x00").String(), "\x00") })
	return keys
}

func (localStorage) Has(key string) (has bool) {
	_ = withStorage(func(s js.Value) { has = reflect.Call("has", s, key).Bool() })
	return has
}

func (localStorage) Get(key string) (value string) {
	_ = withStorage(func(s js.Value) {
		if item := s.Call("getItem", key); !item.IsNull() {
			value = item.String()
		}
	})
	return value
}

func (localStorage) Set(key, value string) error {
	return withStorage(func(s js.Value) { s.Call("setItem", key, value) })
}

func (localStorage) Remove(key string) {
	_ = withStorage(func(s js.Value) { s.Call("removeItem", key) })
}
