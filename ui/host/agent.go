package host

import "strings"

// InApp reports whether a user agent string is that of a web view inside
// another app. Android marks its views with "wv". On iOS they leave out the
// "Safari/" that every browser has, or else name their app.
func InApp(agent string) bool {
	for mark := range strings.SplitSeq("; wv)|MicroMessenger|FBAN|FBAV|Instagram| Line/| QQ/|Snapchat|GSA/", "|") {
		if strings.Contains(agent, mark) {
			return true
		}
	}
	return strings.Contains(agent, "AppleWebKit") && !strings.Contains(agent, "Safari/")
}
