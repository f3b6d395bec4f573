// The script that a figure downloads to let its reader change the scene.

import { Editor } from "../../common/code/editor";

window.OwnEditor = Editor;
