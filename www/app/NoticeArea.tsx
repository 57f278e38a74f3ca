import type { JSX } from "preact";
import { openEditor } from "../open/tools.ts";
import { Dialog, openDialogs } from "../ui/Dialog.tsx";
import { ToastArea } from "../ui/ToastArea.tsx";
import { clearNotice, notice } from "./notices.ts";
import { refused, uncopied } from "./share.ts";

function LinkRefusal(): JSX.Element | null {
  if (!refused.value) return null;
  const { title = "No link for this", refusal, file } = refused.value;
  return (
    <Dialog title={title} onClose={() => (refused.value = undefined)}>
      <div class="stack">
        <p>{refusal}</p>
        {file && (
          <button type="button" class="primary" onClick={file.save}>
            {file.label}
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** What the page has to say, whatever the view. */
export function NoticeArea(): JSX.Element {
  const mendable = notice.value?.refused;
  return (
    <>
      {notice.value && (
        <div class={`alert page-notice ${notice.value.kind}`}>
          <p role="alert">{notice.value.message}</p>
          {mendable && (
            <button type="button" class="quiet" onClick={() => openEditor(mendable)}>
              Mend it
            </button>
          )}
          <button type="button" class="quiet" onClick={clearNotice}>
            Dismiss
          </button>
        </div>
      )}
      {openDialogs.value.length === 0 && <ToastArea />}
      <LinkRefusal />
      {uncopied.value && (
        <Dialog title="Copy this" onClose={() => (uncopied.value = "")}>
          <label class="field">
            The browser would not let Gridlab use the clipboard, so copy it from here.
            <textarea
              readOnly
              rows={5}
              value={uncopied.value}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}
