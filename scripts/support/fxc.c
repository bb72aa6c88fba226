// Compiles each LABEL.ENTRY.PROFILE.hlsl with FXC as wgpu does, and prints the time. Fails if any does not compile.

#define COBJMACROS
#include <d3dcompiler.h>
#include <stdio.h>

// A board runs on the plain kernel until its own is compiled, and nobody should wait longer than this for full speed.
static const double GOAL_SECONDS = 3;

int main(int count, char **files) {
    int failures = count < 2;
    for (int index = 1; index < count; index++) {
        char entry[64], profile[16];
        wchar_t path[MAX_PATH];
        sscanf(files[index], "%*[^.].%63[^.].%15[^.]", entry, profile);
        mbstowcs(path, files[index], MAX_PATH);

        ID3DBlob *code = NULL, *messages = NULL;
        ULONGLONG began = GetTickCount64();
        HRESULT result = D3DCompileFromFile(path, NULL, NULL, entry, profile, D3DCOMPILE_ENABLE_STRICTNESS, 0, &code, &messages);
        double seconds = (GetTickCount64() - began) / 1e3;
        printf("%6.2f s  %s%s\n", seconds, files[index], seconds > GOAL_SECONDS ? "  SLOW" : "");
        if (FAILED(result)) {
            printf("FAILED: %s\n", messages ? (char *)ID3D10Blob_GetBufferPointer(messages) : "no message");
            failures++;
        }
    }
    return failures > 0;
}
