import { expose } from "comlink";
import { makeBackup, restoreBackup } from "../backup/contents";
import { importFiles } from "../import/import-files";
import { exportGames } from "./export-games";

const jobs = { importFiles, exportGames, makeBackup, restoreBackup };
export type Jobs = typeof jobs;

expose(jobs);
