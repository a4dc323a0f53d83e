packages:
  - apps/*
  - packages/*
  - tooling/*

updateNotifier: false

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

# Prisma's install scripts only download engines that this project never runs.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - prisma
  - sharp
  - unrs-resolver

# Dependencies that several packages share. The tRPC packages must all have the same version.
catalog:
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/server": 2.6.0
  "@node-rs/argon2": 2.2.2
  "@trpc/client": 11.25.2
  "@trpc/react-query": 11.25.2
  "@trpc/server": 11.25.2
  better-sqlite3: 12.11.1
  markdown-it: 15.2.2
  next: 16.5.3
  next-auth: 4.24.15
  pino: 10.4.0
  raw-body: 3.0.2
  read-excel-file: 9.3.20
  react: 19.3.1
  react-dom: 19.3.1
  zod: 4.6.7
