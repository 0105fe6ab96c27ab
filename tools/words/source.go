package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"

	"lanternfall/internal/shell/words"
)

// addGo reads every Go file, whatever its build tags, but for tests and tools.
func (c *collection) addGo(root string) error {
	tree := os.DirFS(root)
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == "tools" || name == "e2e" || name != "." && entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, isCall := node.(*ast.CallExpr); isCall {
				c.addCall(call, name)
			} else if file.Name.Name == "enemy" {
				c.addBoss(node)
			}
		}
		return nil
	})
}

func (c *collection) addCall(call *ast.CallExpr, place string) {
	function, isSelector := call.Fun.(*ast.SelectorExpr)
	if !isSelector || !isNamed(function.X, "words") {
		return
	}
	switch function.Sel.Name {
	case "T", "F", "Errorf", "Mark":
		c.add(message{text: literal(call.Args[0])}, place)
	case "N":
		c.add(message{text: literal(call.Args[0]), plural: literal(call.Args[1])}, place)
	case "In":
		c.add(message{context: words.Context(literal(call.Args[0])), text: literal(call.Args[1])}, place)
	}
}

// addBoss takes a species' title and the names of its phases, since package enemy lies below package words.
func (c *collection) addBoss(node ast.Node) {
	c.addAll(words.Story, "a boss", literal(field(node, "title")))
	if phases := field(node, "phases"); phases != nil {
		for inner := range ast.Preorder(phases) {
			c.addAll(words.Story, "a phase of a boss's fight", literal(field(inner, "name")))
		}
	}
}

// field returns the value of "key: value", or nil for any other node.
func field(node ast.Node, key string) ast.Expr {
	if pair, isPair := node.(*ast.KeyValueExpr); isPair && isNamed(pair.Key, key) {
		return pair.Value
	}
	return nil
}

func isNamed(expression ast.Expr, name string) bool {
	identifier, isName := expression.(*ast.Ident)
	return isName && identifier.Name == name
}

// literal returns a string literal's text, or "" for any other expression.
func literal(expression ast.Expr) (text string) {
	if basic, isBasic := expression.(*ast.BasicLit); isBasic && basic.Kind == token.STRING {
		text, _ = strconv.Unquote(basic.Value) // the parser has checked it
	}
	return text
}

var pageCall = regexp.MustCompile(`\bt\(("(?:[^"\\]|\\.)*")`)

// addPage reads the calls of t in the web page's script.
func (c *collection) addPage(root string) error {
	const name = "web/page/page.js"
	script, err := os.ReadFile(path.Join(root, name))
	if err != nil {
		return err
	}
	for _, call := range pageCall.FindAllSubmatch(script, -1) {
		text, err := strconv.Unquote(string(call[1]))
		if err != nil {
			return err
		}
		c.add(message{text: text}, name)
	}
	return nil
}
