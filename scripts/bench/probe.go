package main

import (
	"net/http"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"game2048/scripts/internal/browser"
)

// probe watches any subject from inside its page, and knows nothing of its code.
const probe = `{
	const probe = globalThis.probe = {frames: 0, lateKeys: 0};

	// The first frame has ended once WebGL has drawn or, in the original, a tile is there.
	let drawn;
	probe.firstFrame = new Promise(resolve => drawn = () => setTimeout(() => resolve(performance.now())));
	const tiles = new MutationObserver(() => document.querySelector(".tile-container .tile") && drawn());
	tiles.observe(document, {childList: true, subtree: true});
	probe.firstFrame.then(() => {
		tiles.disconnect();
		drawn = () => {};
	});

	// A key is late unless WebGL draws by the end of the first frame after it.
	let key, frame;
	const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = callback => request(time => {
		probe.frames++;
		if (key) key.frame ??= time;
		frame = time;
		callback(time);
		frame = undefined;
	});
	probe.watchKeys = () => addEventListener("keydown", () => {
		probe.lateKeys++;
		key = {};
		requestAnimationFrame(() => {});
	}, true);
	const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements;
	gl.drawElements = function (...args) {
		if (key && (key.frame ?? frame) === frame) probe.lateKeys--;
		key = undefined;
		drawn();
		draw.apply(this, args);
	};

	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...args) => {
		const result = await instantiate(...args);
		probe.memory = result.instance.exports.mem;
		return result;
	};

	// From the next input to the end of the frame in which done() holds, and the longest task on the way.
	probe.time = done => probe.timing = new Promise(resolve => {
		const tasks = [], observer = new PerformanceObserver(list => tasks.push(...list.getEntries()));
		observer.observe({type: "longtask"});
		let start;
		for (const type of ["click", "input", "keydown"]) addEventListener(type, () => start ??= performance.now(), true);
		const poll = () => start && done() ? setTimeout(finish) : request(poll);
		const finish = () => resolve({
			Total: performance.now() - start,
			Longest: Math.max(0, ...[...tasks, ...observer.takeRecords()].map(task => task.duration)),
		});
		poll();
	});
}`

// phone is the device of every measurement. Each page has a browser of its own,
// with caches on disk as a player's are.
var phone = browser.Options{Width: 390, Height: 844, Script: probe, OwnProcess: true}

// on measures a site in a blank tab, and closes the browser before the next one runs.
func on[V any](t browser.T, site http.Handler, measure func(*browser.Page) V) (value V) {
	browser.Check(t, browser.Standalone(func(t browser.T) {
		device := phone
		device.Server = browser.Serve(t, site)
		p := device.Blank(t)
		p.Run(`void document.createElement("canvas").getContext("webgl2")`) // waits for the browser's own start
		p.Frame()
		value = measure(p)
	}))
	return value
}

// load opens a link afresh, and returns the time to the first frame in ms.
func load(p *browser.Page, link string) float64 {
	p.Leave()
	p.Navigate(link)
	return browser.Eval[float64](p, "probe.firstFrame")
}

// settle lets a page finish what it does after starting.
func settle() { time.Sleep(1500 * time.Millisecond) }

// cpu is the processor time in ms that a clock counts during a step:
// "ThreadTime" for the page's main thread, "ProcessTime" for its whole process.
func cpu(p *browser.Page, clock string, step func()) float64 {
	browser.Call(p, performance.Enable, performance.EnableParams{})
	read := func() float64 {
		for _, metric := range browser.Call(p, performance.GetMetrics, cdp.Empty{}).Metrics {
			if metric.Name == clock {
				return metric.Value * 1000
			}
		}
		return absent
	}
	before := read()
	step()
	return read() - before
}

// timed measures from the input that a step gives until the page meets a
// condition, beside the longest task on the way: 0 if none took over 50 ms.
func timed(p *browser.Page, figure string, step func(), condition string) row {
	p.Run("void probe.time(() => " + condition + ")")
	step()
	timing := browser.Eval[struct{ Total, Longest float64 }](p, "probe.timing")
	return row{figure, "ms", timing.Total, longestTask, timing.Longest, absent}
}
