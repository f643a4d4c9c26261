// Package markup describes HTML as plain values. Text only ever becomes a text
// node, so nothing that a player types or imports can turn into markup.
package markup

import "strings"

// A Node is an element that holds either text or children.
type Node struct {
	Tag, ID  string
	Text     string
	Attrs    []Attr
	Children []*Node
	// On is called when the element, which must have an ID, is clicked or
	// edited. It gets a field's value; that of a checkbox is Checked or "".
	On func(value string)
}

// An Attr is an attribute, or the live value of a field under the name Value.
type Attr struct{ Name, Value string }

// Value names what a field holds, and Checked is the value of a ticked checkbox.
const (
	Value   = "value"
	Checked = "on"
)

// El makes an element from "tag" or "tag.class". Nil children are left out.
func El(selector string, children ...*Node) *Node {
	tag, class, _ := strings.Cut(selector, ".")
	return (&Node{Tag: tag}).SetIf(class != "", "class", class).Add(children...)
}

// Text makes an element that holds text.
func Text(selector, text string) *Node {
	n := El(selector)
	n.Text = text
	return n
}

// If returns n when the condition holds, and otherwise nil.
func If(condition bool, n *Node) *Node {
	if condition {
		return n
	}
	return nil
}

// Add appends the children that are not nil.
func (n *Node) Add(children ...*Node) *Node {
	for _, child := range children {
		if child != nil {
			n.Children = append(n.Children, child)
		}
	}
	return n
}

// Named gives the element its id.
func (n *Node) Named(id string) *Node {
	n.ID = id
	return n
}

// Handle gives the element its id and what it does.
func (n *Node) Handle(id string, on func(value string)) *Node {
	n.ID, n.On = id, on
	return n
}

// Class adds a class to those that the element has.
func (n *Node) Class(name string) *Node {
	for i, attr := range n.Attrs {
		if attr.Name == "class" {
			n.Attrs[i].Value += " " + name
			return n
		}
	}
	return n.Set("class", name)
}

// Set adds an attribute.
func (n *Node) Set(name, value string) *Node {
	n.Attrs = append(n.Attrs, Attr{name, value})
	return n
}

// SetIf adds an attribute when the condition holds.
func (n *Node) SetIf(condition bool, name, value string) *Node {
	if condition {
		n.Set(name, value)
	}
	return n
}

// Attr looks up an attribute.
func (n *Node) Attr(name string) (value string, ok bool) {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value, true
		}
	}
	return "", false
}

// Find returns the element with this id at or under n, which may be nil, or nil.
func (n *Node) Find(id string) *Node {
	if n == nil || n.ID == id {
		return n
	}
	for _, child := range n.Children {
		if found := child.Find(id); found != nil {
			return found
		}
	}
	return nil
}
