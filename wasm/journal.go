//go:build js

package wasm

import (
	"syscall/js"

	"game2048/wasm/bridge"
)

const journalDatabase, journalStore = "game2048", "journal"

// A journal is save.Journal in IndexedDB. Chromium writes localStorage to disk
// about once a minute, and IndexedDB at once. Where it fails, localStorage is all there is.
type journal struct {
	database js.Value
	store    js.Value // of the transaction that this task has begun, if any
	release  js.Func
}

// openJournal hands the App what the journal holds, when that has been read.
func (p *Page) openJournal() {
	j := &journal{}
	j.release = bridge.Callback(func(js.Value) { j.store = js.Undefined() })
	_ = bridge.Try(func() {
		factory := jsReflect.Call("get", window, "indexedDB")
		if !factory.Truthy() {
			return
		}
		opening := factory.Call("open", journalDatabase, 1)
		bridge.On(opening, "upgradeneeded", func(js.Value) { opening.Get("result").Call("createObjectStore", journalStore) })
		bridge.On(opening, "success", func(js.Value) {
			j.database = opening.Get("result")
			bridge.On(j.database, "versionchange", func(js.Value) { j.database.Call("close") })
			j.read(func(found map[string]string) { p.run(func() { p.app.Recover(j, found) }) })
		})
	})
}

func (j *journal) read(done func(map[string]string)) {
	_ = bridge.Try(func() {
		store := j.database.Call("transaction", journalStore).Call("objectStore", journalStore)
		keys, values := store.Call("getAllKeys"), store.Call("getAll")
		bridge.On(values, "success", func(js.Value) {
			found := map[string]string{}
			for i := range keys.Get("result").Length() {
				found[keys.Get("result").Index(i).String()] = values.Get("result").Index(i).String()
			}
			done(found)
		})
	})
}

// write puts all of one event's changes in one transaction, so that they reach the disk together or not at all.
func (j *journal) write(method string, args ...any) {
	_ = bridge.Try(func() {
		if !j.store.Truthy() {
			options := map[string]any{"durability": "relaxed"}
			j.store = j.database.Call("transaction", journalStore, "readwrite", options).Call("objectStore", journalStore)
			window.Call("queueMicrotask", j.release)
		}
		j.store.Call(method, args...)
	})
}

func (j *journal) Put(key, value string) { j.write("put", value, key) }
func (j *journal) Delete(key string)     { j.write("delete", key) }
