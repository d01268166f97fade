# The words by which notes are read. Letter case is ignored, a trailing * stands for any ending, and a
# space also matches a hyphen or an underscore. After an edit, raise REVISION in __init__.py.

# Headings and labels that say what kind of change follows. The longest phrase wins.
headings:
  security: [security, security fix*, security bug*, security patch*, security update*, security issue*,
    security change*, security advisor*, security notice*, security improvement*, vulnerabilit*, cve, cves, sec, sécurité, sicherheit*, seguridad,
    segurança, sicurezza, безопасност*, 安全, セキュリティ, 보안]
  breaking: [breaking, breaking change*, breaking api change*, breaking feature*, breaking fix*, breaks, incompatib*,
    incompatible change*, incompatible api change*, backward incompatible change*, backwards incompatible change*,
    compatibility notes, urgent upgrade notes, bc breaking, bc break*, backward compatibility break*, breakage*, ломающие, 重大变更, 破壞性, compatibility break*, action required, non rétrocompatible*, changements majeurs, inkompatib*,
    break change*, api break*, not compatible, non compatible, not backward* compatible, non backward* compatible, несовместим*, 破坏性, 不兼容, 非兼容, 破壊的変更, 互換性のない]
  removed: [removed, removal*, retired, discontinued, borttag*, kaldırıl*, видален*, remove, removed feature*, deleted, dropped, defunct, expired deprecation*,
    removed deprecat*, deprecation removal*, enforced deprecation*, removal of prior version deprecations,
    supprimé*, suppression*, entfernt*, eliminado*, removido*, rimoss*,
    verwijderd, usunięt*, удален*, удалён*, 移除, 删除, 削除, 제거, 삭제]
  deprecated: [deprecat*, depreciat*, deprecated feature*, features deprecated, feature deprecation*, to be removed, new deprecation*, future removal*, future feature removal*,
    future changes, upcoming removal*, pending removal*, planned removal*, newly deprecated, obsolete*, déprécié*,
    dépréciation*, obsolète*, veraltet*, obsoleto*, descontinuado*, устарел*, 废弃, 弃用, 非推奨]
  known_issue: [known issue*, known bug*, known problem*, known limitation*, known regression*, tracked regression*,
    known caveat*, open issues, limitations, errata,
    problèmes connus, bekannte probleme, bekannte fehler, problemas conocidos, известные проблемы, 已知问题, 既知の問題]
  added: [stabilized apis, usecase, added, add, adds, addition, additions, new, feature*, feat, new feature*, implemented enhancement*, majorfeature, tillag*, eklen*, додан*, přidán*,
    новая, новинки, 新しい, ajout*, nouveau*,
    nouvelle*, fonctionnalité*, hinzugefügt, neu, neue*, añadid*, agregad*, nuevo*, nueva*, novedades, adicionad*,
    novidades, novo*, nova*, aggiunt*, novità, toegevoegd, nieuw*, dodan*, nowości, добавлен*, новое, новые, нововведения,
    新特性, 新功能, 新增, 特性, 添加, 追加, 新機能, 추가, 새로운]
  fixed: [fix, fixes, fixed, bug, bugs, bugfix*, bug fix*, hotfix*, resolved, resolved issue*, fixed regression*,
    regression*, correction*, corrected, corrigé*, correctif*, behoben*, fehlerbehebung*, korrektur*, corregid*,
    correccion*, corrección, arreglad*, corrigid*, correç*, corrett*, correzion*, opgelost, naprawion*, poprawki,
    исправлен*, виправлен*, fixat, rättat, düzelt*, opraven*, naprawy, résolu*, solucionad*, 修复, 修正, 修復, 不具合, 수정]
  performance: [performance, perf, performance improvement*, performance enhancement*, performance change*,
    optimization*, optimisation*, optimized, optimised, efficiency, speed, speedup*, leistung*, rendimiento, desempenho,
    производительност*, 性能, パフォーマンス, 성능]
  docs: [doc, docs, documentation*, documents, improved documentation, documentation improvement*,
    documentation change*, documentation update*, documentation fix*, doc fix*, dokumentation, documentación,
    documentação, documentazione, документаци*, 文档, ドキュメント, 문서]
  changed: [changed, change, api change*, behavior change*, behaviour change*, changes in behavio*, changed feature*,
    renamed, renames, modified, modifié*, geändert, cambiado*, modificad*, alterad*, modificat*, gewijzigd, zmienion*, изменено,
    变更, 変更, 변경]
  deferred: [postponed, todo, deferred item*, planned, not shipped]
  other: [chore*, ci, build, builds, test, tests, testing, refactor*, style, styling, internal*, internal change*,
    maintenance, housekeeping, infrastructure, dependencies, dependency, deps, packaging, trivial, tooling, revert*,
    maint, bld, tst, vendored librar*, vendored dependenc*, vendored package*, bundled librar*, bundled dependenc*, development]
  # These allow several kinds: the wording picks one, and the first is the default.
  changed added fixed performance removed deprecated docs security breaking: [improvement*, improved, optimización,
    amélioration*, verbesserung*, mejora*, melhoria*, miglioramenti, улучшени*, 优化, 改进, 改善, 개선]
  added performance docs: [enhancement*, enh]
  changed performance removed deprecated docs breaking: [updated]

# Pictures that stand for a label at the start of an entry.
emoji:
  fixed: [🐛, 🐞, 🚑, ':bug:']
  added: [✨, 🆕, ':sparkles:', ':new:']
  performance: [⚡, ':zap:']
  breaking: [💥, ':boom:']

# Words that say nothing about kind or component. A heading made of these alone is passed over.
neutral: [a, all, also, and, api, apis, are, changes, changelog, change log, closed, commits, contains, details, enhanced,
  following, for, from, full, general, has, highlight*, headline, important, in, include*, issue, issues, item, items,
  key, list, log, main, major, merged, minor, misc, miscellaneous, more, news, notable, note, notes, noteworthy, of, 'on',
  or, other, others, overview, patch, patches, potentially, pull request*, release, releases, significant, since, small,
  some, summary, task*, the, this, timeline, to, by kind, regular, noticeable, update, updates, user visible, user facing, various, version, what's, whats,
  what's changed, what's new, whats new, with, work, upgrade notes, briefly, backward, backwards, functionality, additional, de, des, et, und, y,
  changements, modifications, änderungen, cambios, alterações, изменения, ошибки, ошибок, bogues, errores, erros, funcionalidad*, функциональность, функции, возможности, funktionen,
  autres, divers, sonstiges, 其他, 其它, 问题, 更新, 功能, バグ, その他, 버그, 기능]

# Sections that list people or files rather than changes.
skipped_sections: [contributors, new contributors, our contributors, first time contributors, list of contributors,
  code contributors, community contributors, thanks to our contributors, thanks to all contributors,
  thanks to contributors, special thanks to, contributors to this release, hashes, committers, authors, credits, thanks, thank you, special thanks, acknowledg*,
  sponsors, checksums, sha256 checksums, table of contents, contents, toc, wall of contributors, sha256 hashes, sha256, md5,
  sha512 checksums, commit authors, external contributors, shout outs, remerciements, 贡献者]

# Headings after which nothing belongs to the release above.
closing_sections: [copyright, license, licence, previous release*, previous version*, older release*, older version*,
  older change*, earlier release*, earlier version*, prior release*, past release*, upgrade notice]

# The verb that opens an entry, in order of precedence.
verbs:
  deprecated: [deprecat*, soft deprecat*, 废弃, 弃用]
  removed: [remove, removes, removed, removing, removal, drop, drops, dropped, delete, deleted, supprim*, suppression,
    entfernt, удален*, 移除, 删除, 去除]
  fixed: [fix, fixes, fixed, fixing, bugfix*, bug fix*, hotfix, correct, corrects, corrected, correctly, properly,
    resolve, resolves, resolved, repair*, prevent, prevents, prevented, avoid, avoids, avoided, work around, workaround,
    worked around, handle, restore, restored, addressed, solved, don't crash, correction*, corrig*, correg*, behoben,
    исправ*, 修复, 修正, 解决]
  performance: [optimize*, optimise*, optimization*, speed up, speeds up, sped up, speedup, faster, accelerate*]
  docs: [document, documented, documentation, docs, doc]
  added: [add, adds, added, adding, new, introduce*, introducing, implement, implements, implemented, support, supports,
    allow, allows, allowed, expose*, provide, provides, provided, initial support, ajout*, añad*, добав*, 新增, 增加, 添加, 支持]
  changed: [change, changes, changed, update, updates, updated, upgrade*, bump*, rename*, move, moved, replace*, switch*, use,
    used, make, makes, made, improve*, refactor*, revert*, rework*, revise*, simplif*, clean*, enable*, disable*, increase*,
    reduce*, extend*, expand*, merge*, convert*, require*, raise*, split, ported, enhance*, modified, eliminated]

# Phrases anywhere in an entry's first paragraph. These overrule its verb...
strong_cues:
  known_issue: [has a known issue, is a known issue, known issue with, known issue where, known limitation]
  breaking: [breaking change, bc breaking, backward incompatible, backwards incompatible, backward incompatibly, backward incompatibility]
  security: [vulnerability, vulnerabilities, security fix, security issue, is a security release]
# ...and these count where there is no verb, or one that only says that something changed.
cues:
  removed: [has been removed, have been removed, was removed, were removed, is removed, are removed, now removed,
    no longer supported, has been dropped, have been dropped, is dropped, was dropped, are dropped,
    now defunct, drop support, dropped support]
  deprecated: [is deprecated, are deprecated, now deprecated, been deprecated, was deprecated, were deprecated,
    soft deprecated, will be removed]
  fixed: [bug fix*, bugs fixed, bugfix*, was fixed, is fixed, been fixed, now fixed, fixed, fixes, a fix, no longer crash*,
    no longer fail*, no longer hang*, no longer leak*, no longer panic*, no longer segfault*, no longer errors,
    now correctly, now properly, now works, no longer incorrectly]
  performance: [performance, faster, speedup, speed up, latency, overhead, memory usage, throughput]
  added: [been added, was added, were added, now supports, now support, now accepts, now accept, now available, now possible,
    can now, gains, gained, now exposes, new option, new function, new method, new command, add support, added support,
    support for]

# A planned item that did not ship.
deferrals: [moved to the next version, moved to the next release, moved to next version, moved to next release,
  moved to a later release, moved to a future release, postponed to the next, postponed to a later,
  postponed until the next, deferred to the next release, deferred to a later release, deferred to a future release,
  pushed to the next release, (postponed), (deferred)]

# Openings that refer back, so that the sentence belongs with the one before.
back_references: [this, these, that, those, it, its, they, their, such, however, but, instead, previously, otherwise, therefore, thus,
  as a result, for example, for instance, a subsequent, subsequently, the above, see, note, to work around, overall]

# Headings under a change's own heading that go on with it.
topic_parts: [example*, usage, before, after, old, input, output, motivation, rationale, background, why, how to, how it works,
  migration, migrating, to migrate, impact, workaround*, details, previous behavio*, new behavio*, old behavio*,
  current behavio*, recommended action, affected apis]

# Titles of columns that are lists of their own.
stages: [stable, unstable, beta, alpha, prototype, experimental, preview, api stable, api unstable, highlights]

# Words on which a line cannot end.
connectives: [a, an, the, of, to, in, 'on', for, from, with, by, and, or, as, at, is, are, was, be, that, when, if, not, now]

# Labels that are neither a kind nor a component.
remarks: [note, notes, nb, warning, important, caution, tip, example, examples, see, see also, todo, update, upgrade, before,
  after, experimental, beta, x, http, https, skip ci, ci skip, wip, minor, major, patch, misc, other, general, also,
  tweak, workaround, reason, solution, problem]

# Words of a release's heading that are not the project's name.
title_words: [version, versions, ver, v, release, releases, released, rel, revision, rev, tag, notes, note, changes, changed, change,
  changelog, log, history, news, new, what's, whats, what, is, in, for, with, of, 'on', at, the, and, noteworthy, notable, major,
  overview, summary, user, visible, significant, fixed, plan, announcing, date, stable, final, ga, lts, latest, current, here, codename,
  patch, minor, maintenance, bugfix, hotfix, available, out, now, versión, versão, versione, versie, wersja, версия, выпуск,
  изменения, в, änderungen, cambios, en, du, vom, del, de, le, 版本, 发布, バージョン, リリース, 버전]

# With one of these before it, a version is being talked about, not announced.
relations: [since, from, to, than, before, after, until, prior, pre, vs, copyright, this, we]
# So it is with these, unless there is a date, or the word turns out to be the project's name.
mentions: [install, installing, download, downloads, upgrad*, migrat*, porting, requir*, support*, compatib*, drop*, add, added, adds, bump*, update, updated,
  updating, remove*, use, using, see, fix, revert*, deprecat*, deps, license, licence, section, step, figure, table,
  chapter, versioning, semver, backport*, tested, merge*, thanks, by]

unreleased: [unreleased, not released, not yet released, development version, in development, under development,
  upcoming, next release, next version, vnext, non publié, unveröffentlicht, sin publicar, 未发布, 未リリース]
# These mean the same, but only as a whole heading.
unreleased_alone: [next, current, head, master, main, trunk, dev, devel, tbd, tba, pending, git, wip, edge]
# These stand in place of a date that is not known yet.
placeholders: [tbd, tba, tbc, wip, work in progress, in progress, to be released, to be announced, to be determined,
  to be confirmed, not released yet, no release date, coming soon, planned, pending, draft, expected]
yanked: [yanked, withdrawn, retracted, recalled]

# What may stand beside the date on the line under a release's heading.
dateline: [release, released, date, dated, 'on', published, posted, of, at, was, this, version, initial, diff, compare, download, source,
  commits, tag, docs, full, changelog, notes, github, updated, sortie, publié, le,
  veröffentlicht, am, datum, fecha, дата, выпуска, релиза, 发布, 日期, 时间, 于, リリース日]

# Whole paragraphs that are not changes. These are regular expressions, matched from the start.
boilerplate:
  - 'there (are|were) no (?!longer)([\w-]+ ){0,4}(issues|changes|features|fixes|deprecations)( in this \w+)?\.?$'
  - '(none|n/a|no content|nothing( yet)?|tbd|no (significant |notable |breaking |known )?(changes|issues)( yet)?)( in this release)?\.?$'
  - '(the |see (the )?)?(full|complete) (change ?log|diff|commit (log|history)|list of (changes|patches|commits))\b'
  - '(github release|git tag|release notes|changelog|commits|diff|compare|download|view changes on github)(\W+full diff)?\W*$'
  - '(released?|download|compare|diff|commits|docs|documentation|changelog)s?: *(https?://)\S+$'
  - 'nothing has changed\.?$|:(release-by|status|branch): |this release contains contributions from'
  - '\S{1,60} made their first contribution'
  - '((many|special|big|huge|a big) )?(thanks|thank you)\b(?! to (this|these|a |an |the new|`))(?!.*\b(now|no longer|adds|fixes|drops|removes|deprecates|breaking|requires)\b)'
  - '(a total of \d+ people|the following people|this release would not have)'
  - '(contributors|contributions from|authors|committers|signed-off-by|co-authored-by|reviewed-by):'
  - 'changes since (version )?v?\d\S*$'
  - '(all notable changes|the format is based on|copyright (\(c\)|©|\d)|©)'
  - '(\{\{ ?\w+ ?\}\}|\[[\w@!-]{0,40}\]|https?://\S+|\W*)$'
  - '(:[\w -]{1,20}: )?(todo|(cheers|regards|enjoy)\W+(\w+\W*){0,3})$|a total of \d+ pull requests|— \w+( \w+){0,3}$'
  - '\W*(this change ?log was (automatically )?generated|generated by|local variables:)'

# All that a release without changes says. These and the next two lists are regular expressions too.
no_changes:
  - '\W*(there (are|were) )?no (significant |notable |user.facing |functional |code )?changes\b|nothing has changed'

# How a preamble opens when it announces the release.
announcements:
  - '\W*(\w+,? ){0,6}?(we|i|team|developers)(.re|.m| are| am| is) (\w+ )?(pleased|happy|proud|excited|thrilled) to\b'
  - '(the )?([\w.-]+ ){0,3}v?\d[\w.-]+ (release |beta \d+ )?(is (a|an|the) [^.]{0,60}?\brelease|is (now )?(out|here|available)|has been released|continues the)\b'
  - 'this (release |version )?is (a|an|the) .{0,60}?\brelease\b'
  - 'this release (contains|includes|brings|has) (a (lot|number|few|couple) (of )?|many |several |various |some |lots of ).{0,70}$'
  - '(welcome to|announcing)\b'

# Sentences of courtesy, which are dropped unless they share a paragraph with something else.
pleasantries:
  - '\W*(below|here|the following) (is|are) the (full |complete |detailed )?(release notes|list of|changes|changelog)'
  - '(please|if you (find|encounter|run into|have))\b.{0,80}\b(report|let us know|(open|file) an issue)\b'
  - 'if you (appreciate|like|enjoy|use)\b.{0,120}\b(sponsor|donat|star)'
  - '((many|special|big|huge|a big) )?(thanks|thank you)\b(?! to (this|these|a |an |the new))|(enjoy|have fun|happy \w+ing)\W*$'
  - '(we (\w+ )?(encourage|recommend)|(all )?users are (\w+ )?encouraged)\b.{0,30} (to )?upgrad\w+( to this \w+)?( as soon as possible)?\W*$'
  - '(this|these) (section|document|page|file|release notes) (describes?|covers?|lists?)\b'
  - '(the |all )?(binaries|packages|wheels|assets|release|downloads?)\b.{0,30} (is|are|be) (attached|available|downloaded|installed)\b'
  - '(see|read) (each section|below|on)( for (more )?details)?\W*$'
  - '(the )?(\S+ ){0,4}highlights( of this release| for this release)? (are|include)\W*$'

months:
  - [january, jan, janvier, janv, januar, jänner, enero, ene, janeiro, gennaio, januari, января, январь,
    stycznia, ocak, січня]
  - [february, feb, febr, février, févr, fév, februar, febrero, fevereiro, fev, febbraio, februari, февраля, февраль,
    lutego, şubat, лютого]
  - [march, mar, mars, märz, mär, marzo, março, maart, марта, март,
    marca, mart, березня]
  - [april, apr, avril, avr, abril, abr, aprile, апреля, апрель,
    kwietnia, nisan, квітня]
  - [may, mai, mayo, maio, maggio, mei, мая, май,
    maja, maj, mayıs, травня]
  - [june, jun, juin, juni, junio, junho, giugno, июня, июнь,
    czerwca, haziran, червня]
  - [july, jul, juillet, juil, juli, julio, julho, luglio, июля, июль,
    lipca, temmuz, липня]
  - [august, aug, août, agosto, augustus, августа, август,
    sierpnia, ağustos, augusti, серпня]
  - [september, sep, sept, septembre, septiembre, setembro, settembre, сентября, сентябрь,
    września, eylül, вересня]
  - [october, oct, octobre, oktober, okt, octubre, outubro, ottobre, октября, октябрь,
    października, ekim, жовтня]
  - [november, nov, novembre, noviembre, novembro, ноября, ноябрь,
    listopada, kasım, листопада]
  - [december, dec, décembre, déc, dezember, dez, diciembre, dic, dezembro, dicembre, декабря, декабрь,
    grudnia, aralık, грудня]
weekdays: [mon, monday, tue, tues, tuesday, wed, wednesday, thu, thur, thurs, thursday, fri, friday, sat, saturday, sun, sunday]
