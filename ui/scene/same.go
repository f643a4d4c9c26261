package scene

import "reflect"

// Same reports whether two screens look alike at every moment.
func (s *Screen) Same(other *Screen) bool {
	if s.Motion.Start != other.Motion.Start { // the usual case, and quick
		return false
	}
	a, b := *s, *other
	a.faces, b.faces = nil, nil
	return reflect.DeepEqual(a, b)
}
