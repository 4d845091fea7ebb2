# Shared by the scripts beside it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Without compiled files, every server that a test starts would take seconds longer.
unset PYTHONDONTWRITEBYTECODE

find_python() {
  for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  echo "Kingdoms needs Python 3.11 or later. Install it, or name yours in PYTHON." >&2
  return 1
}

# prepare_environment FOLDER [PIP ARGUMENTS...]: installs again only when the versions have changed.
# WITH_UV=1 is far quicker for many packages. uv ignores pip's settings, so pip is the fallback.
prepare_environment() {
  local folder="$root/$1" wanted python
  shift
  wanted="$root $(cat "$root/pyproject.toml" "$root/requirements-dev.txt" | cksum)"
  [[ -f "$folder/installed" && $(<"$folder/installed") == "$wanted" ]] && return
  python=$(find_python)
  echo "Installing into $folder. This takes a minute, once." >&2
  "$folder/bin/python" -m pip --version &>/dev/null || "$python" -m venv "$folder"
  local pinned=(--quiet --constraint "$root/requirements-dev.txt")
  local pip=("$folder/bin/python" -m pip install --disable-pip-version-check "${pinned[@]}")
  local uv=("$folder/bin/uv" pip install --python "$folder" "${pinned[@]}")
  if ! { [[ ${WITH_UV:-} ]] && "${pip[@]}" uv && "${uv[@]}" --editable "$root" "$@"; }; then
    [[ -z ${WITH_UV:-} ]] || echo "uv could not install them, so pip will." >&2
    "${pip[@]}" --editable "$root" "$@"
  fi
  echo "$wanted" >"$folder/installed"
}
