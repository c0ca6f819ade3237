package org.dawnsmith.ui.tests.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.EclipseContextFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.XMLMemento;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The layout that release 1 saved with three editors open, and the Groups view moved. */
class SavedLayoutIT extends IdeTestCase {
  private final List<MPart> parts = new ArrayList<>();

  /** Loads it as the workbench does, through our declared processors. */
  @BeforeEach
  void load() throws IOException, CoreException {
    var saved = new XMIResourceImpl();
    try (var in =
        new GZIPInputStream(getClass().getResourceAsStream("release-1-workbench.xmi.gz"))) {
      saved.load(in, Map.of());
    }
    IEclipseContext context = EclipseContextFactory.create();
    context.set(MApplication.class, (MApplication) saved.getContents().getFirst());
    for (IConfigurationElement processor :
        Platform.getExtensionRegistry()
            .getConfigurationElementsFor("org.eclipse.e4.workbench.model")) {
      if (processor.getContributor().getName().equals(Ids.BUNDLE)) {
        ContextInjectionFactory.invoke(
            processor.createExecutableExtension("class"), Execute.class, context);
      }
    }
    for (Iterator<EObject> all = saved.getAllContents(); all.hasNext(); ) {
      if (all.next() instanceof MPart part) {
        parts.add(part);
      }
    }
  }

  @Test
  void everyViewHasItsClassAndItsIcon() throws ClassNotFoundException, IOException {
    int views = 0;
    for (MPart part : parts) {
      if (part.getElementId().startsWith("org.dawnsmith.")) {
        URI code = URI.create(part.getContributionURI());
        Platform.getBundle(code.getHost()).loadClass(code.getPath().substring(1));
        URI.create(part.getIconURI()).toURL().openStream().close();
        views++;
      }
    }
    assertEquals(11, views);
    assertEquals(
        1,
        parts.stream().filter(part -> Ids.SCRIPT_OUTLINE_VIEW.equals(part.getElementId())).count());
  }

  @Test
  void everyEditorTabOpens() throws CoreException {
    var titles = new ArrayList<String>();
    for (MPart part : parts) {
      if (part.getTags().contains("Editor")) {
        IMemento tab =
            XMLMemento.createReadRoot(new StringReader(part.getPersistedState().get("memento")));
        IMemento input = tab.getChild("input");
        var restored =
            (IEditorInput)
                PlatformUI.getWorkbench()
                    .getElementFactory(input.getString("factoryID"))
                    .createElement(input);
        IEditorPart editor = page.openEditor(restored, tab.getString("id"));
        settle();
        titles.add(editor.getClass().getSimpleName() + " " + editor.getTitle());
      }
    }
    assertEquals(
        List.of(
            "MapEditor Oil for the Lamp", "ModEditor Harbour Tour", "AssetEditor island:texture"),
        titles);
  }
}
