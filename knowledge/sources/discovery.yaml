# What a changelog is called, best first. Case and punctuation are ignored.
changelogs: [changelog, changes, history, releasenotes, news, releases, whatsnew, relnotes, versionhistory]

# The endings that such a file can have, best first.
suffixes: [.md, .markdown, .rst, .adoc, .asciidoc, .rdoc, .mdx, .txt, "", .html, .htm]

# Further endings that are read in a local folder of notes.
other_suffixes: [.yaml, .yml, .xml, .atom, .rss, .gz]

# Files in such a folder that are not notes.
not_notes: [readme, index, license, licence, template, contributing, makefile, relbot]

# Folders in which to look next, in this order, down to two levels: docs/source, for instance.
folders: [docs, doc, documentation, source, src, debian]

# Words in a tag that name no package: release-1.2, rel/1.2.
tag_words: [v, r, ver, version, rel, release, releases, stable, tag, tags]

# Parts of a host name that name no project: docs.widget.example.
host_words: [www, docs, doc, blog, developer, developers, dev, help, support, feeds, changelog, releases]

# A query parameter with one of these in its name is taken for a secret.
secret_words: [token, secret, password, passwd, key, apikey, signature, sig, auth, credential, jwt]

# What a package's name may have after the repository's: hypothesis-python.
languages: [python, py, js, javascript, node, ts, typescript, rs, rust, go, golang, ruby, rb, java, c, cpp]
