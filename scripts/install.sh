# shellcheck shell=bash
# Installs what the other scripts need, on Debian and Ubuntu. Source it.

# have COMMAND...: is any of these commands installed?
have() {
  local command
  for command; do command -v "$command" >/dev/null && return; done
  return 1
}

# apt_install PACKAGE...: installs them with apt, or says what is missing if it cannot.
apt_install() {
  if ! have apt-get || { [ "$(id -u)" != 0 ] && ! have sudo; }; then
    echo "Please install: $*" >&2
    exit 1
  fi
  local root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || root=(sudo "${root[@]}")
  echo "Installing $*" >&2
  "${root[@]}" apt-get update -qq
  "${root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need COMMAND [PACKAGE]: installs the package unless its command is there.
need() {
  have "$1" || apt_install "${2:-$1}"
}

# Without apt, the tests look for Chrome in the system's usual places and say if it is missing.
need_chromium() {
  if [ -n "${CHROME:-}" ] || ! have apt-get || have google-chrome; then
    return
  elif grep -qi ubuntu /etc/os-release; then
    # Ubuntu's Chromium is a snap, which runs in no container and cannot see the tests' files.
    apt_install curl ca-certificates
    mkdir -p .tools
    curl -fsSLo .tools/chrome.deb \
      "https://dl.google.com/linux/direct/google-chrome-stable_current_$(dpkg --print-architecture).deb"
    apt_install "$PWD/.tools/chrome.deb"
  elif ! have chromium chromium-browser; then
    apt_install chromium
  fi
}
