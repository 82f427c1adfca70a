// The half of `Runtime` (ui/script/engine/runtime.h) that is easier to say in JavaScript. No script sees these functions.
/** @param {{callNative(index: number, self: unknown, args: unknown[]): unknown}} bridge */
(function (bridge) {
    "use strict";

    const kind = Symbol("kind");
    const makers = new Map();

    /** @type {(target: object, name: PropertyKey, value: unknown) => void} */
    const hide = (target, name, value) => {
        Object.defineProperty(target, name, { value, writable: true, configurable: true });
    };

    /** A prototype for small values. @type {(name: string, toText: () => string, more?: object) => object} */
    const valueKind = (name, toText, more = {}) => {
        const prototype = Object.create(Object.prototype, more);
        hide(prototype, kind, name);
        hide(prototype, "toString", toText);
        return prototype;
    };
    /** @type {(prototype: object, fields: object) => object} */
    const valueOf = (prototype, fields) => Object.assign(Object.create(prototype), fields);

    const point = valueKind("Point", function () { return `QPointF(${this.x}, ${this.y})`; });
    const size = valueKind("Size", function () { return `QSizeF(${this.width}, ${this.height})`; });
    /** `right` and `bottom` lie `inset` inside the far edges. @type {(name: string, inset: number) => object} */
    const rectKind = (name, inset) =>
        valueKind("Rect", function () { return `${name}(${this.x}, ${this.y}, ${this.width}, ${this.height})`; }, {
            left: { get() { return this.x; } },
            top: { get() { return this.y; } },
            right: { get() { return this.x + this.width - inset; } },
            bottom: { get() { return this.y + this.height - inset; } },
        });
    // As in Qt, a rectangle of cells ends at its last cell, and the one of `Qt.rect` just past that.
    const cellRect = rectKind("QRect", 1);
    const rect = rectKind("QRectF", 0);
    const color = valueKind("Color", function () {
        const shares = this.a < 1 ? [this.a, this.r, this.g, this.b] : [this.r, this.g, this.b];
        return "#" + shares.map(share => Math.round(share * 255).toString(16).padStart(2, "0")).join("");
    }, { toJSON: { value() { return this.toString(); } } });
    const font = valueKind("Font", function () { return this.family; });
    const filePath = valueKind("FilePath", function () { return this.localFile; });
    const objectRef = valueKind("ObjectRef", function () { return String(this.id); });
    const propertyValue = valueKind("PropertyValue", function () { return String(this.value); });

    /**
     * As in Qt, setting a field of `layer.offset` sets the layer's offset.
     * @type {(value: object, store: (changed: object) => void) => object}
     */
    const storing = (value, store) => {
        const linked = Object.create(Object.getPrototypeOf(value));
        for (const name of Object.keys(value)) {
            Object.defineProperty(linked, name, {
                enumerable: true,
                get: () => value[name],
                set: field => {
                    value[name] = field;
                    store(value);
                },
            });
        }
        return linked;
    };

    /** The listeners are kept on their object, so that the collector frees both together. */
    class Signal {
        constructor() {
            /** @type {{self: unknown, listener: Function}[]} */
            this.listeners = [];
        }
        /** @param {unknown} first A function, or the `this` of the one that follows. @param {Function} [second] */
        connect(first, second) {
            if (typeof (second || first) !== "function")
                throw new TypeError("connect takes a function.");
            this.listeners = this.listeners.concat({ self: second && first, listener: second || first });
        }
        /** @param {unknown} first @param {Function} [second] */
        disconnect(first, second) {
            this.listeners = this.listeners.filter(entry => entry.listener !== (second || first));
        }
    }

    // The engine tells neither whether promises have more to do, nor of an error that none of them caught.
    let hasPromiseNews = false;
    const uncaught = new Set();
    const then = Promise.prototype.then;
    hide(Promise.prototype, "then", function (onValue, onError) {
        /** @type {(listener: unknown, otherwise: Function) => Function} */
        const watched = (listener, otherwise) => outcome => {
            hasPromiseNews = true;
            uncaught.delete(outcome);
            try {
                return (typeof listener === "function" ? listener : otherwise)(outcome);
            } catch (thrown) {
                uncaught.add(thrown);
                throw thrown;
            }
        };
        hasPromiseNews = true;
        return then.call(this, watched(onValue, value => value), watched(onError, error => { throw error; }));
    });

    return {
        /** @type {() => boolean} */
        takePromiseNews() {
            const had = hasPromiseNews;
            hasPromiseNews = false;
            return had;
        },
        /** @type {() => unknown[]} */
        takeUncaught() {
            const all = Array.from(uncaught);
            uncaught.clear();
            return all;
        },

        /** @type {(index: number) => Function} */
        native: index => function (...args) { return bridge.callNative(index, this, args); },

        /** @type {(name: string, base?: Function) => Function} */
        makeClass(name, base) {
            const made = function (...args) {
                if (!makers.has(made))
                    throw new TypeError(`A script cannot make a ${name}.`);
                return makers.get(made)(...args);
            };
            if (base)
                Object.setPrototypeOf(made.prototype, base.prototype);
            return made;
        },
        /** @type {(made: Function, make: Function) => void} */
        constructWith(made, make) { makers.set(made, make); },

        /** @type {(target: object, owner: string, name: string, get: Function, set?: Function) => void} */
        defineAccessor(target, owner, name, get, set) {
            Object.defineProperty(target, name, {
                enumerable: true,
                configurable: true,
                get: !set ? get : function () {
                    const value = get.call(this);
                    const hasFields = value && ["Point", "Size", "Rect", "Font"].includes(value[kind]);
                    return hasFields ? storing(value, changed => set.call(this, changed)) : value;
                },
                set: set || (() => { throw new TypeError(`${owner}.${name} cannot be set.`); }),
            });
        },
        /** @type {(target: object, owner: string, name: string) => void} */
        defineLacking(target, owner, name) {
            const refuse = () => { throw new Error(`Sightline does not have ${owner}${owner && "."}${name}.`); };
            Object.defineProperty(target, name, { configurable: true, get: refuse, set: refuse });
        },
        /** @type {(target: object, name: string) => void} */
        defineSignal(target, name) {
            Object.defineProperty(target, name, {
                get() {
                    hide(this, name, new Signal());
                    return this[name];
                },
                configurable: true,
            });
        },
        /**
         * One script's mistake must not keep the news from the others.
         * @type {(owner: object, name: string, ...args: unknown[]) => void}
         */
        emit(owner, name, ...args) {
            const thrown = [];
            for (const entry of owner[name].listeners) {
                try {
                    entry.listener.apply(entry.self, args);
                } catch (error) {
                    thrown.push(error);
                }
            }
            if (thrown.length > 0)
                throw thrown[0];
        },
        /** Has `part` live as long as `owner` does. @type {(owner: object, part: object) => void} */
        keepWith(owner, part) {
            if (!owner.keptParts)
                hide(owner, "keptParts", []);
            owner.keptParts.push(part);
        },

        /** @type {(callee: Function, self: unknown, ...args: unknown[]) => [boolean, unknown]} */
        attempt(callee, self, ...args) {
            try {
                return [true, callee.apply(self, args)];
            } catch (thrown) {
                return [false, thrown];
            }
        },
        /** @type {(message: string) => Error} */
        error: message => new Error(message),
        /** @type {(value: object) => string} */
        kindOf: value => value[kind] || "",
        /** @type {(value: unknown) => ArrayBuffer | undefined} */
        bufferOf(value) {
            if (ArrayBuffer.isView(value))
                return value.buffer.slice(value.byteOffset, value.byteOffset + value.byteLength);
            return value instanceof ArrayBuffer ? value : undefined;
        },

        /** @type {(x: number, y: number) => object} */
        point: (x, y) => valueOf(point, { x, y }),
        /** @type {(width: number, height: number) => object} */
        size: (width, height) => valueOf(size, { width, height }),
        /** @type {(x: number, y: number, width: number, height: number) => object} */
        rect: (x, y, width, height) => valueOf(rect, { x, y, width, height }),
        /** @type {(x: number, y: number, width: number, height: number) => object} */
        cellRect: (x, y, width, height) => valueOf(cellRect, { x, y, width, height }),
        /** @type {(red: number, green: number, blue: number, alpha: number, valid: boolean) => object} */
        color: (red, green, blue, alpha, valid) =>
            valueOf(color, { r: red / 255, g: green / 255, b: blue / 255, a: alpha / 255, valid }),
        /** `flips` are the top four bits of a gid. @type {(tileId: number, flips: number) => object} */
        cell: (tileId, flips) => ({
            tileId,
            empty: tileId < 0,
            flippedHorizontally: (flips & 8) !== 0,
            flippedVertically: (flips & 4) !== 0,
            flippedAntiDiagonally: (flips & 2) !== 0,
            rotatedHexagonal120: (flips & 1) !== 0,
        }),
        /** @type {(fields: object) => object} */
        font: fields => valueOf(font, fields),
        /** @type {(url: string, localFile: string) => object} */
        filePath: (url, localFile) => valueOf(filePath, { url, localFile }),
        /** @type {(id: number) => object} */
        objectRef: id => valueOf(objectRef, { id }),
        /** @type {(value: unknown, typeId: number, typeName: string) => object} */
        propertyValue: (value, typeId, typeName) => valueOf(propertyValue, { value, typeId, typeName }),
    };
})
