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
	waiting  map[string]string // values to put; an empty one deletes
	busy     bool              // next will be called
	next     js.Func
}

// openJournal hands the App what the journal holds, when that has been read.
func (p *Page) openJournal() {
	j := &journal{waiting: map[string]string{}}
	j.next = bridge.Callback(j.commit)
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

// Put implements save.Journal.
func (j *journal) Put(key, value string) { j.change(key, value) }

// Delete implements save.Journal.
func (j *journal) Delete(key string) { j.change(key, "") }

// change waits for the end of this task and of the transaction under way. So
// one event's changes reach the disk together, and on a slow device the newest
// never queue behind others that are already obsolete.
func (j *journal) change(key, value string) {
	j.waiting[key] = value
	if !j.busy {
		j.busy = true
		window.Call("queueMicrotask", j.next)
	}
}

func (j *journal) commit(js.Value) {
	j.busy = len(j.waiting) > 0 && bridge.Try(func() {
		transaction := j.database.Call("transaction", journalStore, "readwrite", map[string]any{"durability": "relaxed"})
		store := transaction.Call("objectStore", journalStore)
		for key, value := range j.waiting {
			if value == "" {
				store.Call("delete", key)
			} else {
				store.Call("put", value, key)
			}
		}
		transaction.Set("oncomplete", j.next)
		transaction.Set("onabort", j.next)
		transaction.Call("commit")
	}) == nil
	clear(j.waiting)
}
