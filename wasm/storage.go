//go:build js

package wasm

import (
	"errors"
	"strings"
	"syscall/js"

	"game2048/wasm/bridge"
)

// A webStorage is one of the window's two. It implements save.Storage.
type webStorage struct {
	name   string
	object js.Value // once it has been reached
}

var (
	localStorage   = &webStorage{name: "localStorage"}
	sessionStorage = &webStorage{name: "sessionStorage"}

	jsReflect    = window.Get("Reflect")
	errNoStorage = errors.New("storage is turned off")
)

// use runs f unless the storage is blocked. Reading the property can throw,
// and only an exception inside a call can be recovered, hence Reflect.
func (s *webStorage) use(f func()) error {
	if !s.object.Truthy() {
		_ = bridge.Try(func() { s.object = jsReflect.Call("get", window, s.name) })
	}
	if !s.object.Truthy() {
		return errNoStorage
	}
	return bridge.Try(f)
}

func (s *webStorage) Keys() (keys []string) {
	_ = s.use(func() { keys = goStrings(window.Get("Object").Call("keys", s.object)) })
	return keys
}

// goStrings copies an array of strings. One string crosses into Go much faster than thousands.
func goStrings(array js.Value) []string {
	if array.Length() == 0 {
		return nil
	}
	return strings.Split(array.Call("join", "\x00").String(), "\x00")
}

func (s *webStorage) Has(key string) (has bool) {
	_ = s.use(func() { has = jsReflect.Call("has", s.object, key).Bool() })
	return has
}

func (s *webStorage) Get(key string) (value string) {
	_ = s.use(func() {
		if item := s.object.Call("getItem", key); !item.IsNull() {
			value = item.String()
		}
	})
	return value
}

func (s *webStorage) Set(key, value string) error {
	return s.use(func() { s.object.Call("setItem", key, value) })
}

func (s *webStorage) Remove(key string) {
	_ = s.use(func() { s.object.Call("removeItem", key) })
}

// keep stores a value if it can, or removes the key for an empty one.
func (s *webStorage) keep(key, value string) {
	if value == "" {
		s.Remove(key)
	} else {
		_ = s.Set(key, value)
	}
}

// Persist implements host.Host.
func (*Page) Persist() {
	if storage := navigator.Get("storage"); storage.Truthy() && storage.Get("persist").Truthy() {
		ignore(storage.Call("persist"))
	}
}
