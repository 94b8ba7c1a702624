/** Publishing writes this above service-worker.js. */
declare const EDITION: { name: string; assets: string; files: string[] };
