//go:build e2e && linux

package otherbrowsers

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"lanternfall/e2e/internal/rig"
)

// A launcher returns the command that opens a page in a new profile in home. The page's
// own server is the browser's proxy too, so whatever else the browser asks for goes nowhere.
type launcher func(t *testing.T, home string, page *url.URL) *exec.Cmd

const firefoxSettings = `
user_pref("webgl.force-enabled", true);

user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]s);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.manage-offline-status", false);
user_pref("app.normandy.enabled", false);
user_pref("app.update.auto", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.search.update", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.usage.uploadEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.getAddons.cache.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("toolkit.telemetry.unified", false);

user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("pointer-lock-api.warning.timeout", 0);
user_pref("security.sandbox.warn_unprivileged_namespaces", false);
user_pref("termsofuse.bypassNotification", true);
`

func firefox(t *testing.T, home string, page *url.URL) *exec.Cmd {
	rig.Must(t, os.WriteFile(filepath.Join(home, "user.js"), fmt.Appendf(nil, firefoxSettings, page.Port()), 0o644))
	return exec.Command("firefox-esr", "--no-remote", "--profile", home, "--kiosk", page.String())
}

func webKit(t *testing.T, _ string, page *url.URL) *exec.Cmd {
	programs, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // the pattern is well formed
	if len(programs) == 0 {
		t.Fatal("there is no MiniBrowser; install webkit2gtk-driver")
	}
	return exec.Command(programs[0], "--geometry="+screenSize, "--proxy=http://"+page.Host, "--ignore-host=127.0.0.1", page.String())
}
