package org.dawnsmith.product;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * Finds what the sources of some packages offer with no Javadoc, or in terms of types that are not
 * API.
 */
@SupportedAnnotationTypes("*")
final class Api extends AbstractProcessor {
  final List<String> offered = new ArrayList<>();
  final List<String> undocumented = new ArrayList<>();
  final List<String> leaks = new ArrayList<>();
  private final Set<String> packages;

  private Api(Set<String> packages) {
    this.packages = packages;
  }

  /** Third-party types stay unresolved, and count as API. */
  static Api read(Set<String> packages, List<Path> sourceFolders) throws IOException {
    List<Path> sources =
        sourceFolders.stream()
            .flatMap(
                folder -> packages.stream().map(name -> folder.resolve(name.replace('.', '/'))))
            .flatMap(folder -> SafeFiles.list(folder).stream())
            .filter(file -> file.toString().endsWith(".java"))
            .toList();
    var api = new Api(packages);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourceFolders);
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null,
              files,
              unresolved -> {},
              List.of("-proc:only", "-implicit:none"),
              null,
              files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(api));
      task.call();
    }
    return api;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!round.getRootElements().isEmpty()) {
      packages.stream()
          .sorted()
          .forEach(name -> visit(processingEnv.getElementUtils().getPackageElement(name), name));
    }
    return false;
  }

  private void visit(Element element, String name) {
    String javadoc =
        Objects.requireNonNullElse(processingEnv.getElementUtils().getDocComment(element), "");
    if (javadoc.contains("@noreference")) {
      return;
    }
    offered.add(name);
    if (javadoc.isBlank() && needsJavadoc(element)) {
      undocumented.add(name);
    }
    signature(element)
        .flatMap(Api::classesIn)
        .filter(type -> !isApi(type))
        .distinct()
        .forEach(type -> leaks.add(name + " uses " + type));
    element.getEnclosedElements().stream()
        .filter(Api::isVisible)
        .forEach(
            member ->
                visit(
                    member,
                    member instanceof TypeElement ? member.toString() : name + "#" + member));
  }

  /**
   * A constant, and a record's accessors and full constructor, are described by their type's
   * Javadoc; an override by what it overrides.
   */
  private boolean needsJavadoc(Element element) {
    if (!(element instanceof ExecutableElement method)) {
      return !element.getKind().isField();
    }
    Elements elements = processingEnv.getElementUtils();
    var owner = (TypeElement) method.getEnclosingElement();
    boolean isImplicit =
        elements.getOrigin(method) != Elements.Origin.EXPLICIT
            || owner.getKind() == ElementKind.ENUM
                && method.getSimpleName().toString().matches("values|valueOf");
    boolean isOfRecord =
        owner.getKind() == ElementKind.RECORD
            && (elements.isCanonicalConstructor(method)
                || elements.recordComponentFor(method) != null
                || method.getSimpleName().toString().matches("equals|hashCode|toString"));
    return !isImplicit && !isOfRecord && method.getAnnotation(Override.class) == null;
  }

  private static Stream<TypeMirror> signature(Element element) {
    var types = new ArrayList<TypeMirror>();
    if (element instanceof Parameterizable generic) {
      generic.getTypeParameters().forEach(variable -> types.addAll(variable.getBounds()));
    }
    if (element instanceof TypeElement type) {
      types.add(type.getSuperclass());
      types.addAll(type.getInterfaces());
    } else if (element instanceof ExecutableElement method) {
      types.add(method.getReturnType());
      types.addAll(method.getThrownTypes());
      method.getParameters().forEach(parameter -> types.add(parameter.asType()));
    } else if (element.getKind().isField()) {
      types.add(element.asType());
    }
    return types.stream();
  }

  private static Stream<Element> classesIn(TypeMirror type) {
    return switch (type) {
      case DeclaredType declared ->
          Stream.concat(
              Stream.of(declared.asElement()),
              declared.getTypeArguments().stream().flatMap(Api::classesIn));
      case ArrayType array -> classesIn(array.getComponentType());
      case WildcardType any ->
          Stream.concat(classesIn(any.getExtendsBound()), classesIn(any.getSuperBound()));
      case null, default -> Stream.empty();
    };
  }

  private boolean isApi(Element element) {
    return element instanceof PackageElement
        ? packages.contains(element.toString())
        : !element.toString().startsWith("org.dawnsmith.")
            || isVisible(element) && isApi(element.getEnclosingElement());
  }

  private static boolean isVisible(Element element) {
    return element.getKind() != ElementKind.RECORD_COMPONENT
        && !Collections.disjoint(
            element.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.PROTECTED));
  }
}
