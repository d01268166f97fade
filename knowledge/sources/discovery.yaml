# The words by which notes are found. Case and punctuation in a name are ignored.

# What a changelog, or a folder of notes, is called.
changelogs: [changelog, changelogs, changes, history, releasenotes, releasenote, news, releases, whatsnew,
  relnotes, versionhistory, releasehistory, releaselog, changehistory, revisionhistory, apichanges]

# Those of them that also name other things: a guide to releasing, or the manual of a module called history.
ambiguous: [changes, history, news, releases]

# Those that suggest notes even among other words: CHANGELOG-iojs.md, Pro-Changes.md.
telling: [changelog, changes, releasenotes, relnotes, whatsnew, news]

# Words that name notes only beside a version, or in a folder of notes: release_3.1.rst, 1.26.0-notes.rst.
weak: [release, notes, version, versions]

# Words that change nothing: CHANGELOG_PRE_v30.md, CHANGELOG.en-US.md, CPython's NEWS.d.
fillers: [v, x, d, en, us, in, for, to, and, the, full, all, current, latest, series, pre, prereleases,
  announcing, announcement, announce, released, is, out, here, introducing]

# Fillers that mark an archive: older_versions.rst, prev_whats_new.
archives: [old, older, archive, archives, archived, legacy, prev, previous, past, earlier]

# A file with one of these words is about notes, or is not released yet.
not_notes: [template, templates, tpl, tmpl, example, sample, howto, how, process, checklist, guide, guidelines,
  policy, schedule, walkthrough, procedure, writing, contributing, contributors, credits, authors, license,
  licence, makefile, relbot, requirements, constraints, unreleased, upcoming, next, draft, fragment, fragments]

# What a folder's own page is called.
indexes: [index, readme]

# The endings that a file of notes can have, best first.
suffixes: [.md, .markdown, .rst, .adoc, .asciidoc, .rdoc, .mdx, .txt, .text, "", .pod, .rd, .html, .htm]

# Further endings that are read in a local folder of notes.
other_suffixes: [.yaml, .yml, .xml, .atom, .rss, .gz]

# Folders of documentation, at the top of a repository or of a package.
docs: [docs, doc, documentation, website, site, www, guides, manual, book, misc, userguide]

# A folder at the top with one of these words may hold a site or a manual: user_guide_src, sites/www.
site_words: [doc, docs, guide, site, sites, website, web, webpage, homepage, pages, content, wiki]

# Those of the first list that are often a package of their own, with a CHANGELOG.md about itself.
sites: [website, site, www, guides]

# Folders within those that are still about the whole project. Notes in any other must agree with the tags.
docs_sections: [source, sources, src, build, en, content, pages, about, project, user, users, reference, guide,
  development, community, other, others, resources, appendix, modules, root]

# Folders of posts, some of which may be a release's notes.
blogs: [blog, blogs, posts, announce, announcements]

# Folders that hold a monorepo's packages.
packages: [packages, package, crates, src, source, lib, libs, libraries, modules, pkg, pkgs, gems, apps, sdk,
  sdks, projects, components, plugins, python, js, go, rust, ruby, java]

# Folders that are never entered: other people's code, test data, built copies and unreleased fragments.
skipped: [vendor, vendored, thirdparty, 3rdparty, third, deps, external, externals, extern, nodemodules,
  subprojects, contrib, test, tests, testdata, fixtures, examples, samples, templates, static, images, img,
  assets, i18n, locale, locales, translations, versioned, unreleased, upcoming, next, fragments, newsfragments, pr]

# Words in a tag that name no package: release-1.2, rel/1.2, FFmpeg's n6.0.
tag_words: [v, r, n, ver, version, rel, release, releases, stable, tag, tags]

# What a package's name may have after the repository's: hypothesis-python, next.js.
languages: [python, py, js, javascript, node, nodejs, ts, typescript, rs, rust, go, golang, ruby, rb, java, c,
  cpp, php, dotnet, csharp, kotlin, swift]

# Repositories with these names are their owner's main product, and are named after the owner: vuejs/core.
main_repositories: [core, main, monorepo, source, src, code, project, app, framework, platform, engine]

# These, and the languages, say too little alone, and get the owner's name in front: docker/cli.
vague_repositories: [cli, sdk, api, client, server, lib, library, runtime, tools, docs, web, ui, agent, common,
  utils, compiler, backend, frontend, desktop, android, ios, operator, charts, action, actions]

# Parts of a host name that name no project: docs.widget.example.
host_words: [www, docs, doc, blog, developer, developers, dev, help, support, feeds, changelog, releases]

# A query parameter with one of these in its name is taken for a secret.
secret_words: [token, secret, password, passwd, key, apikey, signature, sig, auth, credential, jwt]
