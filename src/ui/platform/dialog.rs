use web_sys::HtmlDialogElement;

pub fn set_open(dialog: &HtmlDialogElement, open: bool) {
    if open {
        let _ = dialog.show_modal();
        super::focus::move_soon_to("dialog textarea");
    } else {
        dialog.close();
    }
}
