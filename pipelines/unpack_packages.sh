#!/bin/sh
# Unpacks Debian packages, and those of their dependencies that are missing, under a folder. It needs no root.
#
#   pipelines/unpack_packages.sh FOLDER PACKAGE...
set -eu
prefix=$1
shift
libraries=lib/$(g++ -print-multiarch)
mkdir -p "$prefix/downloads" "$prefix/usr/$libraries"
cd "$prefix/downloads"
apt-get install --simulate --no-install-recommends "$@" | awk '$1 == "Inst" { print $2 }' | xargs -r apt-get download
find . -name '*.deb' -exec dpkg-deb --extract {} "$prefix" \;

# A package's links and build settings name places under /usr, where only some of its neighbours are.
for library in /usr/"$libraries"/*.so.*; do
    [ -e "$prefix$library" ] || ln -sf "$library" "$prefix$library"
done
find "$prefix/usr" -xtype l | while read -r link; do
    target=$(realpath --canonicalize-missing "$link")
    target=${target#"$prefix"}
    if [ -e "$prefix$target" ]; then ln -sf "$prefix$target" "$link"; else ln -sf "$target" "$link"; fi
done
grep -rlE '(=|-I|-L|")/usr' "$prefix/usr" --include='*.pc' --include='*.cmake' |
    xargs -r sed -i -E "s#(=|-I|-L|\")/usr#\\1$prefix/usr#g"

openblas=$prefix/usr/$libraries/openblas-pthread
cat > "$prefix/activate" <<END
export PATH="$prefix/usr/bin:\$PATH"
export CMAKE_PREFIX_PATH="$prefix/usr"
export CPLUS_INCLUDE_PATH="$prefix/usr/include"
export PKG_CONFIG_PATH="$openblas/pkgconfig"
export LD_LIBRARY_PATH="$prefix/usr/$libraries:$prefix/$libraries:$openblas\${LD_LIBRARY_PATH:+:\$LD_LIBRARY_PATH}"
END
echo "Now run: . $prefix/activate"
