//go:build js

package wasm

import (
	"slices"
	"syscall/js"

	"game2048/ui/markup"
)

// An element is a DOM element and the node that it shows. Comparing nodes in Go
// keeps calls into JavaScript to what has changed, and keeps the focus, the
// caret and an input method's composition where they are.
type element struct {
	js.Value
	node     *markup.Node
	children []*element
	svg      bool
}

// adopt takes over an empty element of index.html.
func adopt(id string) *element { return &element{Value: byID(id), node: &markup.Node{}} }

func create(node *markup.Node, inSVG bool) *element {
	e := &element{node: &markup.Node{}, svg: inSVG || node.Tag == "svg"}
	if e.svg {
		e.Value = document.Call("createElementNS", "http://www.w3.org/2000/svg", node.Tag)
	} else {
		e.Value = document.Call("createElement", node.Tag)
	}
	if node.ID != "" {
		e.Set("id", node.ID)
	}
	e.patch(node)
	return e
}

// patch makes the element show node, whose tag and id it has already.
func (e *element) patch(node *markup.Node) {
	old := e.node
	e.node = node
	if node.Text != old.Text {
		e.Set("textContent", node.Text)
		e.children = nil
	}
	e.patchChildren(node.Children)
	if !slices.Equal(node.Attrs, old.Attrs) {
		e.patchAttrs(old, node)
	}
}

func (e *element) patchAttrs(old, node *markup.Node) {
	for _, attr := range old.Attrs {
		if _, kept := node.Attr(attr.Name); !kept {
			e.Call("removeAttribute", attr.Name)
		}
	}
	for _, attr := range node.Attrs {
		switch {
		case slices.Contains(old.Attrs, attr):
		case attr.Name == "style": // as an attribute, a Content-Security-Policy could refuse it
			e.Get("style").Set("cssText", attr.Value)
		case attr.Name == markup.Value:
			e.setValue(attr.Value)
		default:
			e.Call("setAttribute", attr.Name, attr.Value)
		}
	}
}

func (e *element) setValue(value string) {
	kind, _ := e.node.Attr("type")
	typed := e.node.Tag == "textarea" || e.node.Tag == "input" && kind == ""
	switch {
	case kind == "checkbox":
		e.Set("checked", value == markup.Checked)
	case !typed || !e.Equal(document.Get("activeElement")):
		e.Set("value", value)
	}
}

// patchChildren keeps each child whose tag and id come up again in order, and
// makes or removes the others.
func (e *element) patchChildren(nodes []*markup.Node) {
	for i, node := range nodes {
		rest := e.children[i:]
		skip := slices.IndexFunc(rest, func(c *element) bool { return c.node.Tag == node.Tag && c.node.ID == node.ID })
		if skip < 0 || skip > 0 && wantedLater(rest[:skip], nodes[i+1:]) {
			child, before := create(node, e.svg), js.Null()
			if len(rest) > 0 {
				before = rest[0].Value
			}
			e.Call("insertBefore", child.Value, before)
			e.children = slices.Insert(e.children, i, child)
			continue
		}
		e.removeChildren(i, i+skip)
		e.children[i].patch(node)
	}
	e.removeChildren(len(nodes), len(e.children))
}

// wantedLater reports whether any of the elements has the id of one of the nodes.
func wantedLater(elements []*element, nodes []*markup.Node) bool {
	return slices.ContainsFunc(elements, func(e *element) bool {
		return e.node.ID != "" && slices.ContainsFunc(nodes, func(n *markup.Node) bool { return n.ID == e.node.ID })
	})
}

func (e *element) removeChildren(from, to int) {
	for _, child := range e.children[from:to] {
		child.Call("remove")
	}
	e.children = slices.Delete(e.children, from, to)
}
