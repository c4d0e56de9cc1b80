// The parts of CodeMirror that the app uses.
export {autocompletion} from "@codemirror/autocomplete";
export {defaultKeymap, history, historyKeymap, indentLess, indentMore} from "@codemirror/commands";
export {yaml} from "@codemirror/lang-yaml";
export {defaultHighlightStyle, syntaxHighlighting} from "@codemirror/language";
export {lintGutter, setDiagnostics} from "@codemirror/lint";
export {searchKeymap} from "@codemirror/search";
export {EditorState} from "@codemirror/state";
export {EditorView, keymap, lineNumbers} from "@codemirror/view";
