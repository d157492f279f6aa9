#!/usr/bin/env bash
# Runs the tests on Windows CPython under Wine: bash tests/platforms/windows.sh WORK_FOLDER [pytest arguments]
# Needs wine, wine64, micromamba, xvfb-run and openbox. WORK_FOLDER is kept, so that the next run starts sooner.
set -euo pipefail
[ -n "${DISPLAY:-}" ] || exec xvfb-run -a -s "-screen 0 1280x800x24" bash "$0" "$@"
checkout=$(realpath "$(dirname "$0")/../..")
work=$(realpath -m "${1:?name a work folder}")
shift
mkdir -p "$work"
export WINEPREFIX=$work/prefix WINEPATH=Z:$work/python/Library/bin WINEDEBUG=-all LANG=C.UTF-8
export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d"

# Under Wine, CPython needs pipes or devices as its standard streams.
windows() { wine "$@" </dev/null 2>&1 | cat; }
python=$work/venv/Scripts/python.exe

if [ ! -e "$python" ]; then
    micromamba create -q -y -r "$work/mamba" -p "$work/python" --platform win-64 \
        --override-channels -c conda-forge python=3.11
    windows wineboot -i
    windows winecfg -v win10
    windows "$work/python/python.exe" -m venv --without-pip "Z:$work/venv"
fi

# Packages are fetched from outside Wine. There, pip would leave out those that only Windows needs.
rm -rf "$work/wheel"
python3 -m pip wheel -q --no-deps -w "$work/wheel" "$checkout"
wheel=$(ls "$work"/wheel/*.whl)
python3 -m pip install -q --upgrade --no-compile --target "$work/venv/Lib/site-packages" \
    --platform win_amd64 --python-version 3.11 --only-binary=:all: \
    pip colorama comtypes pefile pywin32-ctypes "hypothesis<6.141" "$wheel[bundle,test]"
# Again from inside, which makes PATIENCE.exe and ABROAD.exe.
windows "$python" -m pip --isolated install -q --no-index --no-deps --force-reinstall "Z:$wheel"

# Wine's own C runtime sets no errno when a lock is taken.
export WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase=n,b"
cd "$checkout"
# Wine's desktop must start first. Started by a test's child, it would hold that child's pipe open for ever.
windows "$python" -c "import ctypes, sys, pytest
ctypes.windll.user32.GetDesktopWindow()
sys.exit(pytest.main())" -p no:cacheprovider "$@"
