package org.dawnsmith.ui.internal.details;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.emf.ModNode;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.IMessageProvider;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.forms.widgets.ExpandableComposite;
import org.eclipse.ui.forms.widgets.FormToolkit;
import org.eclipse.ui.forms.widgets.ScrolledForm;
import org.eclipse.ui.forms.widgets.Section;

/** The widgets of the {@link ModEditor}, which follow the project's EMF model. */
final class ModForm {
  private static final int NARROWEST_SECTION = 260;

  private final ProjectSession session;
  private final FormToolkit toolkit;
  private final ScrolledForm form;
  private final Runnable changed;
  private final List<TextField> fields = new ArrayList<>();
  private final List<ListSection<?>> lists = new ArrayList<>();
  private final List<Control> needDetails = new ArrayList<>();
  private final Button cheat;

  /**
   * @param changed hears when {@link #isPending} may be another
   */
  ModForm(Composite parent, ProjectSession session, Runnable changed) {
    this.session = session;
    this.changed = changed;
    toolkit = new FormToolkit(parent.getDisplay());
    form = toolkit.createScrolledForm(parent);
    form.setText("Mod Details");
    form.setImage(Icons.image("mod-details"));
    toolkit.decorateFormHeading(form.getForm());
    GridLayoutFactory.swtDefaults()
        .numColumns(2)
        .equalWidth(true)
        .margins(10, 8)
        .spacing(16, 10)
        .applyTo(form.getBody());

    Composite general =
        section(
            "General",
            "The mod id names the mod's folder in the game, and the rest needs it. Each change is saved when you leave its field.",
            2);
    createFields(general);
    toolkit.createLabel(general, "");
    cheat = toolkit.createButton(general, "The mod is a cheat", SWT.CHECK);
    GridDataFactory.swtDefaults().indent(8, 0).applyTo(cheat);
    cheat.addListener(SWT.Selection, event -> saveCheat(cheat.getSelection()));
    needDetails.add(cheat);
    for (ModList<?> list : List.of(ModList.SETTINGS, ModList.DEPENDENCIES)) {
      lists.add(new ListSection<>(section(list.title(), list.description(), 2), session, list));
    }
    for (ModList<?> list : List.of(ModList.AUTHORS, ModList.INCOMPATIBLE)) {
      lists.add(new ListSection<>(section(list.title(), list.description(), 1), session, list));
    }
    bind();
  }

  boolean isPending() {
    return fields.stream().anyMatch(TextField::isPending);
  }

  void commit() {
    fields.forEach(TextField::commit);
  }

  void setFocus() {
    form.setFocus();
  }

  private void createFields(Composite body) {
    field(
        body,
        "Project name",
        Manifest::name,
        text -> new ModFormEdit("Rename Project", manifest -> manifest.withName(text)));
    modField(body, "Mod id", ModDetails::id, (mod, text) -> mod.id = text)
        .setMessage("such as dev.example.demo");
    needDetails.add(modField(body, "Mod name", ModDetails::name, (mod, text) -> mod.name = text));
    needDetails.add(
        modField(body, "Version", ModDetails::version, (mod, text) -> mod.version = text));
    needDetails.add(
        modField(
            body,
            "Description",
            mod -> Objects.toString(mod.description(), ""),
            (mod, text) -> mod.description = ModDraft.optional(text)));
    needDetails.add(
        modField(
            body,
            "Source link",
            mod -> Objects.toString(mod.src(), ""),
            (mod, text) -> mod.src = ModDraft.optional(text)));
  }

  private Text modField(
      Composite body,
      String label,
      Function<ModDetails, String> value,
      BiConsumer<ModDraft, String> set) {
    return field(
        body,
        label,
        manifest -> value.apply(ModDraft.of(manifest)),
        text -> ModFormEdit.ofMod("Change Mod Details", mod -> set.accept(mod, text)));
  }

  private Text field(
      Composite body,
      String label,
      Function<Manifest, String> value,
      Function<String, ModFormEdit> edit) {
    toolkit.createLabel(body, label + ":");
    var field =
        new TextField(
            toolkit.createText(body, "", SWT.BORDER), session, value, edit, this::validate);
    fields.add(field);
    return field.control();
  }

  private Composite section(String title, String description, int span) {
    Section section =
        toolkit.createSection(form.getBody(), ExpandableComposite.TITLE_BAR | Section.DESCRIPTION);
    section.setText(title);
    section.setDescription(description);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .span(span, 1)
        .hint(NARROWEST_SECTION, SWT.DEFAULT)
        .applyTo(section);
    Composite body = toolkit.createComposite(section);
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(body);
    section.setClient(body);
    return body;
  }

  private void saveCheat(boolean isCheat) {
    session
        .change(ModFormEdit.ofMod("Change Mod Details", mod -> mod.cheat = isCheat).operation())
        .onEnd(this::follow)
        .start();
  }

  private void bind() {
    ProjectNode root = session.model().root();
    var adapter =
        new EContentAdapter() {
          @Override
          public void notifyChanged(@Nullable Notification notification) {
            super.notifyChanged(notification);
            follow();
          }

          /** Of the project's many nodes, only the mod's are shown here. */
          @Override
          protected void addAdapter(@Nullable Notifier child) {
            if (child instanceof EObject node
                && (node instanceof ModNode || node.eContainer() != root)) {
              super.addAdapter(child);
            }
          }
        };
    root.eAdapters().add(adapter);
    session.changed().listen(form, ignored -> validate());
    form.addDisposeListener(
        event -> {
          root.eAdapters().remove(adapter);
          toolkit.dispose();
        });
    follow();
  }

  private void follow() {
    if (form.isDisposed()) {
      return;
    }
    Optional<ModDetails> mod = session.model().snapshot().mod();
    fields.forEach(TextField::follow);
    lists.forEach(ListSection::follow);
    cheat.setSelection(mod.filter(ModDetails::cheat).isPresent());
    needDetails.forEach(control -> control.setEnabled(mod.isPresent()));
    validate();
  }

  /** The heading has room for one message: what is being typed comes first. */
  private void validate() {
    fields.forEach(TextField::decorate);
    Optional<String> fault =
        fields.stream()
            .flatMap(field -> field.fault().stream())
            .findFirst()
            .or(() -> session.failure().map(Refusal::getMessage))
            .or(
                () ->
                    session.model().snapshot().mod().stream()
                        .flatMap(mod -> mod.problems().stream())
                        .map(Problem::message)
                        .findFirst());
    form.getForm()
        .setMessage(
            fault.orElse(null), fault.isPresent() ? IMessageProvider.ERROR : IMessageProvider.NONE);
    changed.run();
  }
}
