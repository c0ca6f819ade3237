package org.dawnsmith.lua.ui.internal.editor;

import java.io.IOException;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.assist.Completion;
import org.dawnsmith.lua.internal.assist.Indentation;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.templates.DocumentTemplateContext;
import org.eclipse.jface.text.templates.GlobalTemplateVariables;
import org.eclipse.jface.text.templates.Template;
import org.eclipse.jface.text.templates.TemplateContextType;
import org.eclipse.jface.text.templates.TemplateProposal;
import org.eclipse.jface.text.templates.persistence.TemplateStore;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.editors.text.templates.ContributionContextTypeRegistry;
import org.eclipse.ui.editors.text.templates.ContributionTemplateStore;
import org.eclipse.ui.texteditor.templates.TemplatePreferencePage;

/** The code templates, and the preference page on which users add their own. */
@NonNullByDefault({})
public final class Templates extends TemplatePreferencePage {
  private static final String CONTEXT = LuaUi.BUNDLE + ".templates";
  private static final ContributionContextTypeRegistry CONTEXTS =
      new ContributionContextTypeRegistry(LuaUi.EDITOR);
  private static final TemplateStore STORE = load();

  /** The variables that a template can use. */
  public static final class Variables extends TemplateContextType {
    public Variables() {
      addResolver(new GlobalTemplateVariables.Cursor());
      addResolver(new GlobalTemplateVariables.Dollar());
    }
  }

  public Templates() {
    setPreferenceStore(LuaUi.PREFERENCES);
    setTemplateStore(STORE);
    setContextTypeRegistry(CONTEXTS);
  }

  @Override
  protected boolean isShowFormatterSetting() {
    return false;
  }

  /** The templates whose names start with the word before a caret, indented for its line. */
  static Stream<ICompletionProposal> at(IDocument document, Tokens tokens, int offset) {
    if (!Completion.isOpenGround(tokens, offset)) {
      return Stream.empty();
    }
    String line = tokens.text().substring(tokens.text().lastIndexOf('\n', offset - 1) + 1, offset);
    String word = line.stripLeading();
    String lineBreak =
        TextUtilities.getDefaultLineDelimiter(document)
            + line.substring(0, line.length() - word.length());
    var region = new Region(offset - word.length(), word.length());
    var context =
        new DocumentTemplateContext(
            new Variables(), document, region.getOffset(), region.getLength());
    String step = Indentation.of(tokens).step();
    return Stream.of(STORE.getTemplates(CONTEXT))
        .filter(template -> template.getName().startsWith(word))
        .map(
            template ->
                new Template(
                    template.getName(),
                    template.getDescription(),
                    CONTEXT,
                    template.getPattern().replace("\t", step).replaceAll("\\R", lineBreak),
                    false))
        .map(
            template ->
                new TemplateProposal(template, context, region, null) {
                  @Override
                  public Image getImage() {
                    return LuaUi.image("template");
                  }
                });
  }

  private static TemplateStore load() {
    var store = new ContributionTemplateStore(CONTEXTS, LuaUi.PREFERENCES, "templates");
    try {
      store.load();
    } catch (IOException e) {
      ILog.get().error("The Lua templates were not read", e);
    }
    return store;
  }
}
