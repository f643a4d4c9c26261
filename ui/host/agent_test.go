package host

import "testing"

func TestInApp(t *testing.T) {
	const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
	for agent, want := range map[string]bool{
		iPhone + "Version/17.5 Mobile/15E148 Safari/604.1":       false,
		iPhone + "CriOS/126.0 Mobile/15E148 Safari/604.1":        false,
		iPhone + "Mobile/15E148 MicroMessenger/8.0.49":           true,
		iPhone + "Mobile/15E148":                                 true,
		"Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0": false,
		"Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Version/4.0 Chrome/126.0 Mobile Safari/537.36": true,
	} {
		if InApp(agent) != want {
			t.Errorf("%s: want %v", agent, want)
		}
	}
}
