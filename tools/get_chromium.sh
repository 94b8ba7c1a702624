#!/usr/bin/env bash
# Put a Chromium for the browser tests in build/chromium/, without root, unless there is one.
#
#     tools/get_chromium.sh PYTHON
#
# Debian's comes first, since it needs only a package mirror. Elsewhere PYTHON's Playwright fetches
# its own. Where there is apt, the libraries and the font that the system lacks come too.
set -euo pipefail
shopt -s nullglob
python=$1
home=$PWD/build/chromium

names=("${LETTERLOOM_CHROMIUM:-}" chromium{-headless-shell,,-browser} google-chrome "$home/run")
for name in "${names[@]}"; do
    [[ -x $(command -v "$name") ]] && exit
done

# macOS has no `timeout`, which leaves Playwright's own.
command -v timeout >/dev/null || timeout() { "${@:3}"; }

private_apt() {
    timeout --foreground "$1" apt-get -qq --no-install-recommends -o Debug::NoLocking=true \
        -o Dir::State::Lists="$home/apt/lists" -o Dir::Cache="$home/apt" "${@:2}"
}

unpack() {
    private_apt 300 --download-only "$@" fonts-liberation || return
    for package in "$home"/apt/archives/*.deb; do dpkg -x "$package" "$home" || return; done
}

echo "Fetching Chromium for the browser tests. Any errors go to build/chromium/log."
rm -rf "$home"
mkdir -p "$home"/apt/{lists,archives}/partial
exec 2>"$home/log"
trap 'rm -rf "$home/apt" "$home/trial"' EXIT

if ! { private_apt 60 update && unpack install --reinstall chromium-{headless-shell,common}; }; then
    PLAYWRIGHT_BROWSERS_PATH=$home timeout --foreground 300 \
        "$python" -m playwright install --only-shell chromium >&2
    unpack satisfy "libasound2t64 | libasound2" libatk-bridge2.0-0 libdbus-1-3 libgbm1 libnss3 \
        libx{composite1,damage1,fixes3,kbcommon0,randr2} || true
fi

cat >"$home/fonts.conf" <<'END'
<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
END
cat >"$home/trial" <<'END'
#!/usr/bin/env bash
home=$(dirname "$0")
folders=("$home"/{,usr/}lib/*-linux-gnu*{,/pulseaudio})
IFS=:
export LD_LIBRARY_PATH="${folders[*]}" FONTCONFIG_FILE=$home/fonts.conf
exec "$(find "$home" -type f -name '*headless[-_]shell' -size +1000 | head -1)" "$@"
END
chmod +x "$home/trial"

# A browser that cannot start would fail the tests, where a missing one only skips them.
timeout --foreground 60 "$home/trial" --no-sandbox --disable-gpu --dump-dom about:blank >/dev/null
mv "$home/trial" "$home/run"
