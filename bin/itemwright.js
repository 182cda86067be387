#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, compiled code is kept between commands.
/** @type {{ enableCompileCache?: () => void }} */ (module).enableCompileCache?.();
await import(new URL('../dist/command/main.js', import.meta.url).href);
