package lesson

import "game2048/core/save"

const topic = "lessons"

// Finish notes that the lesson has been played to its end.
func (l Lesson) Finish(library *save.Library) { library.Keep(topic, l.Name, "1") }

// Finished reports whether the lesson has ever been played to its end.
func (l Lesson) Finished(library *save.Library) bool { return library.Kept(topic)[l.Name] != "" }

// AnyFinished reports whether any lesson has been finished.
func AnyFinished(library *save.Library) bool { return len(library.Kept(topic)) > 0 }
