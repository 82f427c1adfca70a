// What Sightline adds to Tiled's scripting API. Tiled's own types are in the npm package `@mapeditor/tiled-api`.
/// <reference types="@mapeditor/tiled-api" />

declare namespace sightline {
    /** Something wrong with a map. With none of `object`, `layer` and `cell`, it is about the map as a whole. */
    interface Finding {
        message: string;
        object?: MapObject | null;
        layer?: Layer | null;
        /** A column and a row of `layer`. */
        cell?: point | null;
    }

    interface Check {
        /** The default is `"warning"`. An error makes `sightline check` exit with 1. */
        severity?: "warning" | "error";
        /**
         * Is given each map, which it may only read. It runs in the background, in an engine of its own that has no
         * window, and is stopped after 10 seconds.
         */
        check(map: TileMap): Finding[] | undefined;
        /** What the button in the Problems dock says. A check has both this and `fix`, or neither. */
        fixText?: string;
        /** Mends one finding. What it changes in `map` is one undo step. */
        fix?(map: TileMap, finding: Finding): void;
    }

    /** A link between maps, as `sightline doors --json` lists it. Paths are absolute. */
    interface Door {
        /** The map that the door is in. */
        readonly file: string;
        /** The id of the door's object; null if a layer or the map holds the link. */
        readonly object: number | null;
        /** Null if there is no such map. */
        readonly target: string | null;
        /** The arrival, in the target's pixels; null if it is unknown. */
        readonly x: number | null;
        readonly y: number | null;
        readonly broken: boolean;
    }

    /** `rule` is words in lower case with hyphens between. `checks` in `sightline.json` goes by it. */
    function registerCheck(rule: string, check: Check): void;

    /** All doors of the game that the active map, or the map that is checked or exported, is a part of. */
    function doors(): Door[];
    function doorsFrom(map: TileMap): Door[];
    function doorsInto(map: TileMap): Door[];
}
