package org.dawnsmith.ui.internal.details;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.emf.ModNode;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.ModelBinding;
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
  private final ProjectNode model;
  private final FormToolkit toolkit;
  private final ScrolledForm form;
  private final Runnable changed;
  private final List<TextField> fields = new ArrayList<>();
  private final List<ListSection<?, ?>> lists = new ArrayList<>();
  private final List<Control> needDetails = new ArrayList<>();
  private final Button cheat;

  /**
   * @param changed hears when {@link #isPending} may be another
   */
  ModForm(Composite parent, ProjectSession session, Runnable changed) {
    this.session = session;
    this.changed = changed;
    model = session.emfModel();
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
            "The mod id names the mod's folder in the game. Fill it in first, because the other fields need it. Each change is saved when you leave its field.",
            2);
    createFields(general);
    toolkit.createLabel(general, "");
    cheat = toolkit.createButton(general, "The mod is a cheat", SWT.CHECK);
    GridDataFactory.swtDefaults().indent(8, 0).applyTo(cheat);
    cheat.addListener(SWT.Selection, event -> saveCheat(cheat.getSelection()));
    needDetails.add(cheat);
    for (ModList<?, ?> list : List.of(ModList.SETTINGS, ModList.DEPENDENCIES)) {
      lists.add(new ListSection<>(section(list.title(), list.description(), 2), session, list));
    }
    for (ModList<?, ?> list : List.of(ModList.AUTHORS, ModList.INCOMPATIBLE)) {
      lists.add(new ListSection<>(section(list.title(), list.description(), 1), session, list));
    }
    form.addDisposeListener(event -> toolkit.dispose());
    session.changed().listen(form, ignored -> validate());
    ModelBinding.bind(form, model, this::follow);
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
        model::getName,
        text -> new ModFormEdit("Rename Project", manifest -> manifest.withName(text)));
    modField(body, "Mod id", ModNode::getId, (mod, text) -> mod.id = text)
        .setMessage("such as dev.example.demo");
    needDetails.add(modField(body, "Mod name", ModNode::getName, (mod, text) -> mod.name = text));
    needDetails.add(
        modField(body, "Version", ModNode::getVersion, (mod, text) -> mod.version = text));
    needDetails.add(
        modField(
            body,
            "Description",
            ModNode::getDescription,
            (mod, text) -> mod.description = ModDraft.optional(text)));
    needDetails.add(
        modField(
            body,
            "Source link",
            ModNode::getSrc,
            (mod, text) -> mod.src = ModDraft.optional(text)));
  }

  private Text modField(
      Composite body,
      String label,
      Function<ModNode, String> value,
      BiConsumer<ModDraft, String> set) {
    return field(
        body,
        label,
        () -> mod().map(value).orElse(""),
        text -> ModFormEdit.ofMod("Change Mod Details", mod -> set.accept(mod, text)));
  }

  private Text field(
      Composite body, String label, Supplier<String> value, Function<String, ModFormEdit> edit) {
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

  private Optional<ModNode> mod() {
    return Optional.ofNullable(model.getMod());
  }

  private void follow() {
    if (form.isDisposed()) {
      return;
    }
    fields.forEach(TextField::follow);
    lists.forEach(ListSection::follow);
    cheat.setSelection(mod().filter(ModNode::isCheat).isPresent());
    needDetails.forEach(control -> control.setEnabled(mod().isPresent()));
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
            .or(() -> mod().flatMap(mod -> mod.getProblems().stream().findFirst()));
    form.getForm()
        .setMessage(
            fault.orElse(null), fault.isPresent() ? IMessageProvider.ERROR : IMessageProvider.NONE);
    changed.run();
  }
}
