#!/bin/sh
# deb.sh FOLDER VERSION: packs the files installed in FOLDER/debian/megamania into a .deb beside FOLDER.
# The maintainer is DEBFULLNAME and DEBEMAIL, or else git's identity.
set -eu
umask 022
version=$2
name=${DEBFULLNAME:-$(git config user.name 2>/dev/null || echo Unknown)}
email=${DEBEMAIL:-$(git config user.email 2>/dev/null || echo unknown@unknown.invalid)}
architecture=$(dpkg --print-architecture)
package=megamania_${version}_$architecture.deb
root=debian/megamania
folder=$1
cd "$folder"

strip --remove-section=.comment "$root/usr/bin/megamania"
gzip -9n "$root"/usr/share/man/man*/*
mkdir -p "$root/DEBIAN" "$root/usr/games" "$root/usr/share/doc/megamania"
# Debian keeps games in /usr/games, which is not on every PATH, and servers' settings name /usr/bin.
mv "$root/usr/bin/megamania" "$root/usr/games/"
ln -s ../games/megamania "$root/usr/bin/megamania"

cat >"$root/usr/share/doc/megamania/copyright" <<END
Megamania
Copyright 2026 the authors of Megamania

No licence is granted yet: all rights are reserved.
END
gzip -9n >"$root/usr/share/doc/megamania/changelog.gz" <<END
megamania ($version) unstable; urgency=medium

  * Release $version.

 -- $name <$email>  $(date -R ${SOURCE_DATE_EPOCH:+-d "@$SOURCE_DATE_EPOCH"})
END
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)

# dpkg-shlibdeps insists on a source package's control file.
printf 'Source: megamania\n\nPackage: megamania\nArchitecture: any\n' >debian/control
libraries=$(dpkg-shlibdeps -O "$root/usr/games/megamania")

cat >"$root/DEBIAN/control" <<END
Package: megamania
Version: $version
Architecture: $architecture
Maintainer: $name <$email>
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}
Recommends: libasound2-plugins
Section: games
Priority: optional
Description: arcade shooter for the terminal
 Six action games on one engine, with colour, sound and mouse control,
 played in a terminal, locally or over SSH.
END
dpkg-deb --root-owner-group --build "$root" "../$package" >/dev/null
echo "$(dirname "$folder")/$package"
