# Copy this to relbot.yaml in RELBOT_HOME, or point RELBOT_CONFIG at it, then run `relbot sync`.
# Every key is optional. docs/settings.md describes them all.

command: /release
sync_minutes: 30
timezone: UTC

projects:
  - name: Transformer Engine
    aliases: [TE]
    sources:
      - NVIDIA/TransformerEngine

  - name: FBGEMM
    sources:
      - pytorch/FBGEMM

  - name: MSCCL++
    aliases: [mscclpp]
    sources:
      - microsoft/mscclpp

  # One package of a monorepo, shown in one channel only:
  # - name: Widget CLI
  #   sources:
  #     - address: acme/widget
  #       tag_pattern: "cli@*"
  #   channels: [C0123456789]
  #   history: false

  # Notes on this machine are for members only, unless you say that they are public:
  # - name: Gadget
  #   sources: [notes/gadget.md]
  #   public: true

# Your own code, so that "we" and "our version" mean something.
# apps:
#   - name: bakery
#     track: acme/bakery
#     pins:
#       cudnn: "9.13"

# Registries that only mirror the public one. A package from any other counts as your company's own.
# mirrors: [https://packages.example.test/simple]

# Subscriptions declared here come back after a host wipes its disk.
# subscriptions:
#   - channel: C0123456789
#     project: Transformer Engine
#     filters: security breaking

# Who may change what from Slack: admins, members, or user ids.
access:
  follow: members
  remove: admins
  track: admins

# These apply only if RELBOT_LLM_URL is set.
# language_model:
#   seconds: 10
#   calls_per_day: 500
#   send_private: false

# Other GitHub or GitLab servers. The token stays in the environment.
# forges:
#   - kind: gitlab
#     url: https://git.example.test
#     token_variable: WORK_GITLAB_TOKEN
